package io.shapestream.evaluation;

import io.shapestream.dataset.LabelledImage;
import io.shapestream.detection.Detection;
import io.shapestream.geometry.Box;
import io.shapestream.geometry.Polyline;
import io.shapestream.image.ImageDecoder;
import io.shapestream.image.Pictures;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Draws a mistake: the part of the image around it, under the labels and the detection. */
final class MistakeFigure {
    private static final int PIXELS = 320;
    private static final double SURROUNDINGS = 1.7;

    private MistakeFigure() {}

    static String html(Mistake mistake, LabelledImage image, String className) {
        Box view = view(mistake.focus(), image);
        StringBuilder html = new StringBuilder("<figure><svg role='img' viewBox='" + Html.number(view.x()) + " "
                + Html.number(view.y()) + " " + Html.number(view.width()) + " " + Html.number(view.height()) + "'>");
        html.append(Html.element("title", image.file().toString()));
        try {
            String jpeg = Base64.getEncoder().encodeToString(thumbnail(image, view));
            html.append("<image " + placed(view) + " href='data:image/jpeg;base64," + jpeg + "'/>");
        } catch (IOException e) {
            html.append(Html.element("desc", String.valueOf(e.getMessage())));
        }
        Scores.targets(image, className).forEach(box -> html.append("<rect class='label' " + placed(box) + "/>"));
        Detection found = mistake.detection();
        if (found != null) {
            html.append("<rect class='found' " + placed(found.box()) + "/>");
            found.outline().forEach(line -> html.append("<polyline class='found' points='" + points(line) + "'/>"));
        }
        return html + "</svg><figcaption>"
                + Html.element("b", String.valueOf(image.file().getFileName())) + Html.escape(mistake.cause())
                + "</figcaption></figure>\n";
    }

    /** A square about the focus, moved onto the image as far as it can be. */
    private static Box view(Box focus, LabelledImage image) {
        double side =
                Math.max(32, Math.min(SURROUNDINGS * focus.longerSide(), Math.max(image.width(), image.height())));
        return Box.around(
                centre(focus.centreX(), side, image.width()),
                centre(focus.centreY(), side, image.height()),
                side,
                side);
    }

    private static double centre(double wanted, double side, int extent) {
        return side >= extent ? extent / 2.0 : Math.max(side / 2, Math.min(extent - side / 2, wanted));
    }

    private static byte[] thumbnail(LabelledImage image, Box view) throws IOException {
        BufferedImage whole = Pictures.toBufferedImage(ImageDecoder.read(image.file()));
        BufferedImage small = new BufferedImage(PIXELS, PIXELS, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = small.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        pen.scale(PIXELS / view.width(), PIXELS / view.height());
        pen.translate(-view.x(), -view.y());
        pen.drawImage(whole, 0, 0, null);
        pen.dispose();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(small, "jpeg", out);
        }
        return bytes.toByteArray();
    }

    private static String placed(Box box) {
        return "x='" + Html.number(box.x()) + "' y='" + Html.number(box.y()) + "' width='" + Html.number(box.width())
                + "' height='" + Html.number(box.height()) + "'";
    }

    private static String points(Polyline line) {
        StringBuilder points = new StringBuilder();
        for (int i = 0; i < line.size(); i++) {
            points.append(Html.number(line.x(i)) + "," + Html.number(line.y(i)) + " ");
        }
        return points.toString();
    }
}
