package io.shapestream.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PicturesTest {
    private static final int BLACK = 0xff000000;
    private static final int WHITE = 0xffffffff;

    @ParameterizedTest
    @ValueSource(strings = {"png", "gif", "tiff"})
    void aTransparentGroundContrastsWithTheInk(String format) throws IOException {
        Picture dark = ImageDecoder.decode(Cards.saved(square(0x00000000, BLACK, 0x00000000), format));
        Picture light = ImageDecoder.decode(Cards.saved(square(0x00ffffff, WHITE, 0x00ffffff), format));

        assertThat(groundLineAndFill(dark)).containsExactly(255, 0, 255);
        assertThat(groundLineAndFill(light)).containsExactly(0, 255, 0);
    }

    @Test
    void aBlackOutlineRoundAWhiteFillStaysVisible() {
        assertThat(groundLineAndFill(Pictures.fromBufferedImage(square(0, BLACK, WHITE))))
                .containsExactly(255, 0, 255);
    }

    @Test
    void anAlphaChannelLeftAtZeroIsIgnored() {
        assertThat(groundLineAndFill(Pictures.fromBufferedImage(square(0x404040, 0x808080, 0))))
                .containsExactly(64, 128, 0);
    }

    @ParameterizedTest
    @ValueSource(ints = {BufferedImage.TYPE_BYTE_GRAY, BufferedImage.TYPE_USHORT_GRAY, BufferedImage.TYPE_BYTE_BINARY})
    void aMaskOfZerosAndOnesBecomesBlackAndWhite(int type) throws IOException {
        BufferedImage mask = new BufferedImage(3, 1, type);
        mask.getRaster().setSample(1, 0, 0, 1);

        assertThat(ImageDecoder.decode(Cards.saved(mask, "png")).samples()).containsExactly(0, 255, 0);
    }

    @Test
    void aGreyPictureComesBackFromPngUnchanged() throws IOException {
        Picture grey = new Picture(2, 2, 1, new byte[] {0, 37, (byte) 128, (byte) 255});

        assertThat(ImageDecoder.decode(Pictures.png(grey)).samples()).isEqualTo(grey.samples());
    }

    @ParameterizedTest
    @ValueSource(
            ints = {
                BufferedImage.TYPE_INT_RGB,
                BufferedImage.TYPE_INT_BGR,
                BufferedImage.TYPE_INT_ARGB_PRE,
                BufferedImage.TYPE_4BYTE_ABGR,
                BufferedImage.TYPE_USHORT_565_RGB
            })
    void everyLayoutOfColourGivesTheSamePicture(int type) {
        BufferedImage image = new BufferedImage(Cards.WIDTH, Cards.HEIGHT, type);
        image.createGraphics().drawImage(Cards.colour(), 0, 0, null);

        assertThat(Cards.error(Pictures.fromBufferedImage(image))).isLessThan(3);
    }

    private static BufferedImage square(int ground, int line, int fill) {
        BufferedImage image = new BufferedImage(41, 41, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < 41 * 41; i++) {
            int ring = Math.max(Math.abs(i % 41 - 20), Math.abs(i / 41 - 20));
            image.setRGB(i % 41, i / 41, ring == 15 ? line : ring < 15 ? fill : ground);
        }
        return image;
    }

    private static int[] groundLineAndFill(Picture picture) {
        return new int[] {picture.luma(0, 20), picture.luma(5, 20), picture.luma(20, 20)};
    }
}
