package io.shapestream.image;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImageDecoderTest {
    static List<String> kinds() {
        return List.of(
                "jpeg",
                "png",
                "tiff",
                "bmp",
                "gif",
                "pnm",
                "grey jpeg",
                "grey png",
                "grey pnm",
                "progressive jpeg",
                "progressive png",
                "card-cmyk.jpg",
                "card-ycck.jpg",
                "card-cmyk.tif",
                "card-lossy.webp",
                "card-lossless.webp",
                "card-12-bit-lzw.tif",
                "card-turned.png",
                "card-turned.tif",
                "card-turned.webp");
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void everyFormatGivesTheSamePicture(String kind) throws IOException {
        Picture picture = ImageDecoder.decode(card(kind));

        assertThat(ImageDecoder.size(card(kind)))
                .isEqualTo(new ImageSize(picture.width(), picture.height()))
                .isEqualTo(new ImageSize(Cards.WIDTH, Cards.HEIGHT));
        assertThat(Cards.error(picture)).isLessThan(1.5);
        if (picture.channels() == 3) {
            int red = Pictures.toBufferedImage(picture).getRGB(20, 16);
            assertThat(red >> 16 & 0xff).isBetween(190, 210);
            assertThat(red & 0xff).isBetween(20, 40);
        }
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void aFileCutShortIsRefused(String kind) throws IOException {
        byte[] whole = card(kind);

        assertThatThrownBy(() -> ImageDecoder.decode(Arrays.copyOf(whole, whole.length / 2)))
                .isInstanceOf(ImageException.class)
                .hasMessageMatching(".*(cut short|damaged).*");
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void anyDamageGivesAPictureOrAClearError(String kind) throws IOException {
        Random random = new Random(kind.hashCode());
        byte[] whole = card(kind);
        for (int trial = 0; trial < Integer.getInteger("trials", 25); trial++) {
            byte[] bytes = whole.clone();
            for (int flips = 1 + random.nextInt(3); flips > 0; flips--) {
                bytes[random.nextInt(Math.min(bytes.length, 600))] ^= (byte) (1 << random.nextInt(8));
            }
            try {
                Picture picture = ImageDecoder.decode(bytes);
                assertThat(ImageDecoder.size(bytes)).isEqualTo(new ImageSize(picture.width(), picture.height()));
            } catch (ImageException e) {
                assertThat(e.getMessage()).containsAnyOf("image", "JPEG").doesNotContain("Exception", "\n");
            }
        }
        assertThat(Cards.error(ImageDecoder.decode(whole))).isLessThan(1.5);
    }

    /** The columns give where the stored image's top-left and top-right corners end up. */
    @ParameterizedTest
    @CsvSource({
        "1, 0, 0, 1, 0", "2, 1, 0, 0, 0", "3, 1, 1, 0, 1", "4, 0, 1, 1, 1",
        "5, 0, 0, 0, 1", "6, 1, 0, 1, 1", "7, 1, 1, 1, 0", "8, 0, 1, 0, 0"
    })
    void anExifTurnIsUndone(int tag, int leftX, int leftY, int rightX, int rightY) throws IOException {
        BufferedImage stored = new BufferedImage(80, 48, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < 16 * 16; i++) {
            stored.setRGB(i % 16, i / 16, 0xffffff);
            stored.setRGB(64 + i % 16, i / 16, 0x808080);
        }

        Picture upright = ImageDecoder.decode(Cards.withExifTurn(Cards.saved(stored, "jpeg"), tag));

        assertThat(upright.width()).isEqualTo(tag < 5 ? 80 : 48);
        assertThat(upright.luma(leftX * (upright.width() - 1), leftY * (upright.height() - 1)))
                .isGreaterThan(250);
        assertThat(upright.luma(rightX * (upright.width() - 1), rightY * (upright.height() - 1)))
                .isBetween(125, 131);
    }

    @ParameterizedTest
    @CsvSource({"png, 10", "png, 12", "png, 16", "tiff, 10", "tiff, 12", "tiff, 14", "pnm, 12"})
    void deepGreyGivesItsEightBitRendering(String format, int bits) throws IOException {
        assertThat(Cards.error(ImageDecoder.decode(Cards.saved(Cards.grey(bits), format))))
                .isZero();
    }

    @Test
    void aProgressiveJpegGivesTheSamplesOfItsBaselineTwin() throws IOException {
        BufferedImage noise = noise(97, 61);

        assertThat(ImageDecoder.decode(Cards.saved(noise, "jpeg", true)).samples())
                .isEqualTo(ImageDecoder.decode(Cards.saved(noise, "jpeg")).samples());
    }

    @Test
    void aWebcamFrameWithoutHuffmanTablesUsesTheStandardOnes() throws IOException {
        byte[] whole = card("jpeg");
        int tables = Cards.segment(whole, 0xc4);
        int scan = Cards.segment(whole, 0xda);
        ByteBuffer frame = ByteBuffer.allocate(whole.length - scan + tables)
                .put(whole, 0, tables)
                .put(whole, scan, whole.length - scan);
        ImageDecoder.decode(card("progressive jpeg")); // leaves other tables in a reused reader

        assertThat(ImageDecoder.decode(frame.array()).samples())
                .isEqualTo(ImageDecoder.decode(whole).samples());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aJpegCutAnywhereInItsPixelsIsRefused(boolean progressive) throws IOException {
        byte[] whole = Cards.saved(noise(64, 64), "jpeg", progressive);
        for (int length = 3; length < whole.length - 4; length += 7) {
            byte[] part = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> ImageDecoder.decode(part)).hasMessageContaining("cut short");
        }
    }

    @Test
    void aJpegThatLacksOnlyItsEndMarkerOrHasBytesAfterItIsRead() throws IOException {
        byte[] whole = card("jpeg");

        assertThat(Cards.error(ImageDecoder.decode(Arrays.copyOf(whole, whole.length - 2))))
                .isLessThan(1.5);
        assertThat(Cards.error(ImageDecoder.decode(Arrays.copyOf(whole, whole.length + 500))))
                .isLessThan(1.5);
    }

    @Test
    void aHeaderThatDeclaresAGiantSizeIsRefused() throws IOException {
        byte[] jpeg = card("jpeg");
        ByteBuffer.wrap(jpeg).putInt(Cards.segment(jpeg, 0xc0) + 5, 30_000 << 16 | 30_000);
        byte[] png = card("png");
        ByteBuffer.wrap(png).putInt(16, 30_000).putInt(20, 30_000);

        for (byte[] bytes : List.of(jpeg, png, "P5 30000 30000 255 abc".getBytes(US_ASCII))) {
            assertThatThrownBy(() -> ImageDecoder.decode(bytes)).hasMessageContainingAll("too large", "30000x30000");
            assertThatThrownBy(() -> ImageDecoder.size(bytes)).hasMessageContaining("too large");
        }
    }

    @Test
    void whatIsNoImageIsRefusedWithTheCause(@TempDir Path folder) throws IOException {
        assertThatThrownBy(() -> ImageDecoder.decode(new byte[0])).hasMessageContaining("empty");
        assertThatThrownBy(() -> ImageDecoder.decode("BMW parts list, May".getBytes(US_ASCII)))
                .hasMessageContaining("not an image");
        assertThatThrownBy(() -> ImageDecoder.decode("/9j/4AAQSkZJRg".getBytes(US_ASCII)))
                .hasMessageContaining("Base64");
        assertThatThrownBy(() -> ImageDecoder.read(folder.resolve("gone.jpg")))
                .hasMessageEndingWith("gone.jpg: no such file");
        Path huge = Files.write(folder.resolve("huge.jpg"), new byte[ImageDecoder.MAX_BYTES + 1]);
        assertThatThrownBy(() -> ImageDecoder.read(huge)).hasMessageContainingAll("huge.jpg", "32 MB");
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "65, 65", "1280, 670", "4000, 3000"})
    void aFlatImageOfAnySizeIsRead(int width, int height) throws IOException {
        BufferedImage flat = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_GRAY);

        Picture picture = ImageDecoder.decode(Cards.saved(flat, "jpeg"));

        assertThat(new ImageSize(picture.width(), picture.height())).isEqualTo(new ImageSize(width, height));
        assertThat(picture.luma(width - 1, height - 1)).isZero();
    }

    @Test
    void threadsCanDecodeAtOnce() throws IOException {
        List<byte[]> files = List.of(card("jpeg"), card("grey jpeg"), card("progressive jpeg"));

        assertThat(IntStream.range(0, 300).parallel().mapToDouble(i -> error(files.get(i % 3))))
                .allMatch(error -> error < 1.5);
    }

    private static double error(byte[] bytes) {
        try {
            return Cards.error(ImageDecoder.decode(bytes));
        } catch (ImageException e) {
            throw new AssertionError(e);
        }
    }

    private static byte[] card(String kind) throws IOException {
        if (kind.startsWith("card-")) {
            return Cards.resource(kind);
        }
        BufferedImage image = kind.startsWith("grey") ? Cards.grey(8) : Cards.colour();
        return Cards.saved(image, kind.substring(kind.indexOf(' ') + 1), kind.startsWith("progressive"));
    }

    private static BufferedImage noise(int width, int height) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.setRGB(
                0, 0, width, height, new Random(1).ints((long) width * height).toArray(), 0, width);
        return image;
    }
}
