package io.shapestream.image;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Iterator;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;

/** One file, open in its format's ImageIO plugin. Of several pages or frames, the first is read. */
final class PluginDecoder implements AutoCloseable {
    /** These plugins read past the end of a sound file too. */
    private static final Set<ImageFormat> READ_AHEAD = Set.of(ImageFormat.JPEG, ImageFormat.WEBP, ImageFormat.PNM);

    private final ImageFormat format;
    private final MemoryInput input;
    private final ImageReader reader;

    PluginDecoder(ImageFormat format, byte[] bytes) throws ImageException {
        if (format == ImageFormat.WEBP
                && ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(4) > bytes.length - 8) {
            throw ImageException.cutShort(format);
        }
        Iterator<ImageReader> readers = ImageIO.getImageReadersByFormatName(format.name());
        if (!readers.hasNext()) {
            throw new ImageException("ImageIO has no " + format + " plugin; put TwelveMonkeys on the class path");
        }
        this.format = format;
        input = new MemoryInput(bytes);
        reader = readers.next();
        reader.setInput(input, false, true);
    }

    /** As stored. */
    ImageSize size() throws IOException {
        return new ImageSize(reader.getWidth(0), reader.getHeight(0));
    }

    /** What the plugin's image and the picture made from it take together. */
    int bitsPerPixel() throws IOException {
        ImageTypeSpecifier type = reader.getImageTypes(0).next();
        return type.getColorModel().getPixelSize() + (type.getNumBands() < 3 ? 8 : 24);
    }

    Picture decode() throws IOException {
        JpegWarnings warnings = new JpegWarnings();
        reader.addIIOReadWarningListener(warnings);
        BufferedImage image = reader.read(0);
        warnings.check(false);
        if (input.overrun() && !READ_AHEAD.contains(format)) {
            throw ImageException.cutShort(format);
        }
        return Pictures.fromBufferedImage(image);
    }

    @Override
    public void close() {
        reader.dispose();
        input.close();
    }
}
