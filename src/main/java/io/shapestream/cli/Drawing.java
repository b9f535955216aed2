package io.shapestream.cli;

import io.shapestream.detection.Detection;
import io.shapestream.detection.Explanation;
import io.shapestream.image.Picture;
import io.shapestream.render.DetectionPictures;
import io.shapestream.render.ImageBytes;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Where {@code --draw} puts one input's pictures: NAME.png, the stages in NAME.stages, and a video's frames in
 * NAME.frames. No picture's name ends as a folder's does, so inputs of distinct names never collide.
 *
 * @param jpeg for a video's frames, which are too many for PNG
 */
record Drawing(Outputs outputs, Path folder, String name, boolean jpeg) {
    private static final String OPTION = "--draw";

    Drawing ofFrame(long number) {
        return new Drawing(outputs, folder.resolve(name + ".frames"), String.format(Locale.ROOT, "%06d", number), true);
    }

    void check() throws IOException {
        outputs.check(file(folder, name), OPTION);
    }

    void save(Picture picture, List<Detection> detections, @Nullable Explanation explanation) throws IOException {
        write(file(folder, name), DetectionPictures.detections(picture, detections));
        if (explanation != null) {
            int order = 1;
            for (Map.Entry<String, Supplier<BufferedImage>> stage :
                    DetectionPictures.stages(picture, explanation).entrySet()) {
                write(
                        file(folder.resolve(name + ".stages"), order + "-" + stage.getKey()),
                        stage.getValue().get());
                order++;
            }
        }
    }

    private Path file(Path parent, String stem) {
        return parent.resolve(stem + (jpeg ? ".jpg" : ".png"));
    }

    private void write(Path file, BufferedImage image) throws IOException {
        outputs.check(file, OPTION);
        Files.write(file, jpeg ? ImageBytes.jpeg(image) : ImageBytes.png(image));
    }
}
