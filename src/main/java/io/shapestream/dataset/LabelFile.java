package io.shapestream.dataset;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.shapestream.image.FileBytes;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reading that every format shares. Each failure names the file. */
final class LabelFile {
    /** For any file but COCO's, which holds a whole data set. A LabelMe file may embed its image. */
    static final int MAX_BYTES = 64 << 20;

    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++\\.?+\\d*+|\\.\\d++)([eE][-+]?\\d++)?");
    private static final int QUOTED_LENGTH = 40;

    private LabelFile() {}

    static byte[] bytes(Path file, int maxBytes) throws DatasetException {
        try {
            return FileBytes.read(file, maxBytes);
        } catch (IOException e) {
            throw new DatasetException(file + ": " + e.getMessage(), e);
        }
    }

    /** Every line, blank ones too, without the spaces round it. */
    static List<String> lines(Path file) throws DatasetException {
        return text(file).lines().map(String::strip).toList();
    }

    static String text(Path file) throws DatasetException {
        try {
            String text = UTF_8.newDecoder()
                    .decode(ByteBuffer.wrap(bytes(file, MAX_BYTES)))
                    .toString();
            if (text.indexOf(0) >= 0) {
                throw new CharacterCodingException();
            }
            return text.replace("\ufeff", "").replace('\u00a0', ' ');
        } catch (CharacterCodingException e) {
            throw new DatasetException(file + ": the file is not UTF-8 text; save it as UTF-8", e);
        }
    }

    /** The numbers of one line, apart by spaces or tabs. */
    static double[] numbers(String line, String where) throws DatasetException {
        String[] words = line.split("\\s+", -1);
        double[] numbers = new double[words.length];
        for (int i = 0; i < words.length; i++) {
            numbers[i] = number(words[i], where);
        }
        return numbers;
    }

    static double number(String word, String where) throws DatasetException {
        if (!NUMBER.matcher(word).matches()) {
            String remedy = word.contains(",") ? "; write decimals with a point, and spaces between numbers" : "";
            throw new DatasetException(where + ": " + quoted(word) + " is not a number" + remedy);
        }
        return Double.parseDouble(word);
    }

    /** Some of a user's text, fit for one line of a message. */
    static String quoted(String text) {
        String start = text.length() > QUOTED_LENGTH ? text.substring(0, QUOTED_LENGTH) + "..." : text;
        return '"' + start.replaceAll("\\p{Cc}", " ") + '"';
    }

    static String name(Path path) {
        Path name = path.getFileName();
        return name == null ? "" : name.toString();
    }

    /** The name up to its last dot. */
    static String stem(Path file) {
        String name = name(file);
        return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
    }

    /** In lower case, without the dot. */
    static String extension(Path file) {
        String name = name(file);
        return name.substring(Math.min(name.length(), stem(file).length() + 1)).toLowerCase(Locale.ROOT);
    }

    static List<Path> withExtension(List<Path> files, String extension) {
        return files.stream().filter(file -> extension(file).equals(extension)).toList();
    }

    /** The folder that holds an absolute path; the root holds itself. */
    static Path folder(Path path) {
        Path parent = path.getParent();
        return parent == null ? path : parent;
    }
}
