package io.shapestream.image;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SmallHeapIT {
    @Test
    void imagesThatWouldNotFitAreRefusedBeforeAllocatingAndTheNextIsRead(@TempDir Path folder) throws Exception {
        byte[] png = Cards.saved(Cards.colour(), "png");
        ByteBuffer.wrap(png).putInt(16, 8000).putInt(20, 8000);
        Files.write(folder.resolve("1.png"), png);
        byte[] jpeg = Cards.saved(Cards.colour(), "jpeg");
        ByteBuffer.wrap(jpeg).putInt(Cards.segment(jpeg, 0xc0) + 5, 8000 << 16 | 8000);
        Files.write(folder.resolve("2.jpg"), jpeg);
        Files.write(
                folder.resolve("3.png"),
                Cards.saved(new BufferedImage(8000, 8000, BufferedImage.TYPE_BYTE_BINARY), "png"));
        Files.write(folder.resolve("4.jpg"), new byte[ImageDecoder.MAX_BYTES + 1]);
        Files.write(folder.resolve("5.jpg"), Cards.saved(Cards.colour(), "jpeg"));

        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx24m",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Child.class.getName(),
                        folder.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();

        assertThat(new String(child.getInputStream().readAllBytes(), UTF_8).lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("1.png", "too large for the memory"),
                        line -> assertThat(line).contains("2.jpg", "cut short"),
                        line -> assertThat(line).contains("3.png", "too large for the memory"),
                        line -> assertThat(line).contains("4.jpg", "32 MB"),
                        line -> assertThat(line).isEqualTo("read 64"));
        assertThat(child.waitFor()).isZero();
    }

    static final class Child {
        private Child() {}

        public static void main(String[] args) throws IOException {
            for (Path file : ImageFiles.list(List.of(Path.of(args[0])))) {
                try {
                    System.out.println("read " + ImageDecoder.read(file).width());
                } catch (ImageException e) {
                    System.out.println(e.getMessage());
                }
            }
        }
    }
}
