package io.shapestream.demo;

import io.shapestream.render.ImageBytes;
import java.awt.image.BufferedImage;

/** Films a drawn scene. */
final class SceneCamera implements DemoCamera {

    private final String name;
    private final Scene scene;
    private final BufferedImage backdrop = blank();
    private final BufferedImage frame = blank();

    SceneCamera(String name, Scene scene) {
        this.name = name;
        this.scene = scene;
        scene.paintBackdrop(new Brush(backdrop));
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public byte[] frame(double seconds) {
        backdrop.copyData(frame.getRaster());
        scene.paintMoment(new Brush(frame), seconds);
        return ImageBytes.jpeg(frame);
    }

    private static BufferedImage blank() {
        return new BufferedImage(Scene.WIDTH, Scene.HEIGHT, BufferedImage.TYPE_3BYTE_BGR);
    }
}
