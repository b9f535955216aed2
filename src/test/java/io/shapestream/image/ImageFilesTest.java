package io.shapestream.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImageFilesTest {
    @Test
    void aFolderGivesItsImagesInOrderAndNoStrayFile(@TempDir Path folder) throws IOException {
        byte[] png = Cards.saved(Cards.colour(), "png");
        Files.createDirectories(folder.resolve("day 2"));
        Files.createDirectories(folder.resolve(".thumbnails"));
        for (String name : List.of("b.PNG", "a frame", "day 2/c.dat", ".thumbnails/b.png", "._b.png")) {
            Files.write(folder.resolve(name), png);
        }
        for (String name : List.of("Thumbs.db", ".DS_Store", "b.txt", "b.xml", "damaged.jpg")) {
            Files.writeString(folder.resolve(name), "not pixels");
        }

        assertThat(ImageFiles.list(List.of(folder)))
                .containsExactly(
                        folder.resolve("a frame"),
                        folder.resolve("b.PNG"),
                        folder.resolve("damaged.jpg"),
                        folder.resolve("day 2/c.dat"));
    }

    @Test
    void aFileThatIsNamedIsKeptWhateverItIs() throws IOException {
        List<Path> named = List.of(Path.of("z.txt"), Path.of("missing.jpg"));

        assertThat(ImageFiles.list(named)).isEqualTo(named);
    }
}
