package io.shapestream.image;

import java.awt.image.DataBufferByte;
import java.awt.image.Raster;
import java.io.IOException;
import java.util.Iterator;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import javax.imageio.ImageReader;
import javax.imageio.plugins.jpeg.JPEGHuffmanTable;
import javax.imageio.plugins.jpeg.JPEGImageReadParam;
import javax.imageio.plugins.jpeg.JPEGQTable;
import javax.imageio.spi.IIORegistry;
import javax.imageio.spi.ImageReaderSpi;

/** The path that camera frames take: libjpeg's grey or YCbCr raster becomes the picture, with no conversion or copy. */
final class JpegDecoder {
    private static final String JDK_PROVIDER = "com.sun.imageio.plugins.jpeg.JPEGImageReaderSpi";
    private static final ImageReaderSpi PROVIDER = provider();

    /** Never more than the most threads that have decoded at once. */
    private static final Queue<ImageReader> IDLE = new ConcurrentLinkedQueue<>();

    private JpegDecoder() {}

    /** The picture as stored, for a {@link JpegHeader#plain() plain} file. */
    static Picture decode(byte[] bytes, JpegHeader header) throws IOException {
        // A reader remembers the last file's tables, and would apply them to a file that has none.
        ImageReader idle = header.hasHuffmanTables() ? IDLE.poll() : null;
        ImageReader reader = idle == null ? PROVIDER.createReaderInstance() : idle;
        boolean reusable = false;
        // The metadata is skipped: the reader would build a colour profile that raw samples do not need.
        try (MemoryInput input = new MemoryInput(bytes, 2, header.body())) {
            JpegWarnings warnings = new JpegWarnings();
            reader.addIIOReadWarningListener(warnings);
            reader.setInput(input, true, true);
            Raster raster = reader.readRaster(0, header.hasHuffmanTables() ? null : standardTables());
            warnings.check(input.overrun());
            byte[] samples = ((DataBufferByte) raster.getDataBuffer()).getData();
            reader.removeAllIIOReadWarningListeners();
            reader.setInput(null);
            reusable = header.hasHuffmanTables();
            return new Picture(raster.getWidth(), raster.getHeight(), raster.getNumBands(), samples);
        } finally {
            if (reusable) {
                IDLE.add(reader);
            } else {
                reader.dispose();
            }
        }
    }

    /**
     * The JDK's own reader. The launcher exports its package, which spares a short run the loading of every ImageIO
     * plugin; elsewhere the registry finds it.
     */
    private static ImageReaderSpi provider() {
        try {
            return Class.forName(JDK_PROVIDER)
                    .asSubclass(ImageReaderSpi.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException notExported) {
            Iterator<ImageReaderSpi> all =
                    IIORegistry.getDefaultInstance().getServiceProviders(ImageReaderSpi.class, false);
            while (all.hasNext()) {
                ImageReaderSpi provider = all.next();
                if (provider.getClass().getName().equals(JDK_PROVIDER)) {
                    return provider;
                }
            }
            throw new IllegalStateException("this Java runtime has no JPEG reader", notExported);
        }
    }

    private static JPEGImageReadParam standardTables() {
        JPEGImageReadParam param = new JPEGImageReadParam();
        param.setDecodeTables(
                new JPEGQTable[] {JPEGQTable.K1Luminance, JPEGQTable.K2Chrominance},
                new JPEGHuffmanTable[] {JPEGHuffmanTable.StdDCLuminance, JPEGHuffmanTable.StdDCChrominance},
                new JPEGHuffmanTable[] {JPEGHuffmanTable.StdACLuminance, JPEGHuffmanTable.StdACChrominance});
        return param;
    }
}
