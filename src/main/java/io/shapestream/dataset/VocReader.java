package io.shapestream.dataset;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Pascal VOC: one XML file an image. Its pixels count from 1, and a box includes both of its corners. */
final class VocReader {
    private static final List<String> CORNERS = List.of("xmin", "ymin", "xmax", "ymax");

    private final ImageFinder finder;
    private final DatasetBuilder data;
    private final List<Placed> labels = new ArrayList<>();

    private record Placed(DatasetBuilder.Entry image, Label label) {}

    VocReader(ImageFinder finder, DatasetBuilder data) {
        this.finder = finder;
        this.data = data;
    }

    void read(List<Path> files) throws DatasetException {
        for (Path file : LabelFile.withExtension(files, "xml")) {
            byte[] bytes = LabelFile.bytes(file, LabelFile.MAX_BYTES);
            if (new String(bytes, ISO_8859_1).contains("<annotation") || finder.namesake(file, "") != null) {
                Element root = parse(file, bytes);
                if (root.getTagName().equals("annotation")) {
                    annotation(file, root);
                }
            }
        }
        // One tool wrote the whole set, so one box that starts before pixel 1 shows that all count from 0.
        Label fromZero = labels.stream()
                .map(Placed::label)
                .filter(label ->
                        label.corners.length > 0 && (isFirstPixel(label.corners[0]) || isFirstPixel(label.corners[1])))
                .findFirst()
                .orElse(null);
        if (fromZero != null) {
            data.note(fromZero.where + ": repaired: its box starts before pixel 1, so all are taken to count from 0");
        }
        for (Placed placed : labels) {
            if (fromZero == null && placed.label.corners.length > 0) {
                placed.label.corners[0]--;
                placed.label.corners[1]--;
            }
            placed.image.add(placed.label);
        }
    }

    private static boolean isFirstPixel(double start) {
        return start >= 0 && start < 1;
    }

    private void annotation(Path file, Element root) throws DatasetException {
        DatasetBuilder.Entry image = data.image(finder.imageOf(file, text(root, "filename")));
        for (Element size : children(root, "size")) {
            if (!text(size, "width").isEmpty() && !text(size, "height").isEmpty()) {
                image.declares(number(size, "width", file.toString()), number(size, "height", file.toString()));
            }
        }
        int number = 0;
        for (Element object : children(root, "object")) {
            Label label = new Label(file + ", object " + ++number, text(object, "name"));
            label.ignored = text(object, "difficult").matches("(?i)1|true");
            for (Element box : children(object, "bndbox")) {
                label.box(corners(box, label.where));
            }
            labels.add(new Placed(image, label));
        }
    }

    private double[] corners(Element box, String where) throws DatasetException {
        double[] at = new double[4];
        for (int i = 0; i < 4; i++) {
            at[i] = number(box, CORNERS.get(i), where);
        }
        if (at[0] > at[2] || at[1] > at[3]) {
            data.note(where + ": repaired: its box's corners were the wrong way round");
        }
        return new double[] {
            Math.min(at[0], at[2]), Math.min(at[1], at[3]), Math.max(at[0], at[2]), Math.max(at[1], at[3])
        };
    }

    private static double number(Element parent, String tag, String where) throws DatasetException {
        return LabelFile.number(text(parent, tag), where + ", <" + tag + ">");
    }

    private static String text(Element parent, String tag) {
        List<Element> found = children(parent, tag);
        return found.isEmpty() ? "" : found.get(0).getTextContent().strip();
    }

    /** Direct children only: a person's parts have names and boxes of their own. */
    private static List<Element> children(Element parent, String tag) {
        List<Element> found = new ArrayList<>();
        for (Node child = parent.getFirstChild(); child != null; child = child.getNextSibling()) {
            if (child instanceof Element element && element.getTagName().equals(tag)) {
                found.add(element);
            }
        }
        return found;
    }

    /** A document type is refused, and with it every entity, inside or outside the file. */
    private static Element parse(Path file, byte[] bytes) throws DatasetException {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            factory.setAttribute("jdk.xml.maxElementDepth", "100");
            DocumentBuilder parser = factory.newDocumentBuilder();
            parser.setErrorHandler(new DefaultHandler()); // throws, where the usual one prints as well
            return parser.parse(new ByteArrayInputStream(bytes)).getDocumentElement();
        } catch (SAXException | IOException e) {
            String line =
                    e instanceof SAXParseException at && at.getLineNumber() > 0 ? ", line " + at.getLineNumber() : "";
            String cause = String.valueOf(e.getMessage()).contains("DOCTYPE")
                    ? "a DOCTYPE is not allowed; remove it"
                    : "not valid XML: " + e.getMessage();
            throw new DatasetException(file + line + ": " + cause, e);
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException("the JDK's XML parser lacks a standard feature", e);
        }
    }
}
