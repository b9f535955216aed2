package io.shapestream.demo;

/** A drawn, moving view of {@link #WIDTH} by {@link #HEIGHT} pixels. The same moment always gives the same picture. */
interface Scene {
    int WIDTH = 640;
    int HEIGHT = 480;

    /** Paints what never moves, over the whole frame. */
    void paintBackdrop(Brush brush);

    void paintMoment(Brush brush, double seconds);

    /** Where something is that crosses the frame again and again, turning round {@code margin} pixels outside it. */
    static double crossing(double start, double pixelsASecond, double seconds, double margin) {
        double lap = WIDTH + 2 * margin;
        double travelled = start + margin + pixelsASecond * seconds;
        return travelled - lap * Math.floor(travelled / lap) - margin;
    }
}
