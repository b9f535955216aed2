package io.shapestream.speed;

import io.shapestream.detection.Detector;
import io.shapestream.detection.SearchOptions;
import io.shapestream.image.ImageDecoder;
import io.shapestream.model.BuiltInModels;
import io.shapestream.model.ClassSummary;
import io.shapestream.model.ShapeClass;
import io.shapestream.model.ShapeModel;
import io.shapestream.speed.Workload.Cost;
import io.shapestream.training.Progress;
import io.shapestream.training.Trainer;
import io.shapestream.training.TrainingException;
import io.shapestream.training.TrainingOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The rows measured through the Java API: warm, on one core, decoding included. */
final class ApiSections {
    static final List<String> FIVE = List.of("applelogo", "bottle", "giraffe", "mug", "swan");

    /** LINE-2D is not run here. These are its times as shares of dlib's for five classes, measured side by side. */
    private static final double LINE_2D_UPRIGHT = 0.41;

    private static final double LINE_2D_ANY_ANGLE = 0.71;

    private static final int TURNS = 3;
    private static final double USUAL_PIXELS = 640 * 480;

    private final Path data;
    private final Frames frames;
    private final Dlib dlib;
    private final Workload five;

    private record Race(Cost ours, double dlibMillis) {
        double lead() {
            return dlibMillis / ours.millis();
        }
    }

    ApiSections(Path data, Frames frames, Dlib dlib) throws IOException {
        this.data = data;
        this.frames = frames;
        this.dlib = dlib;
        this.five = new Workload(Detector.of(BuiltInModels.resolve(FIVE)), SearchOptions.DEFAULTS, frames.bytes());
    }

    void classes() throws IOException {
        Race race = race(five);
        String times = Table.millis(race.ours().millis()) + " against " + Table.millis(race.dlibMillis());
        Table.row(
                "five classes: speed against dlib",
                Table.times(race.lead()),
                times + "; " + race.ours().shares());
        Table.row(
                "garbage a frame",
                String.format(Locale.ROOT, "%.2f MB", race.ours().garbageMegabytes()),
                "");
    }

    void part() throws IOException, TrainingException {
        Path folder = data.resolve("ko8/single/train/cup");
        ShapeModel model = new Trainer(TrainingOptions.DEFAULTS, Progress.SILENT)
                .fromPhoto(
                        ImageDecoder.read(folder.resolve("cup.jpg")),
                        ImageDecoder.read(folder.resolve("cup_mask.png")),
                        "cup");
        // A photo's own range runs from 0.7 to 1.4 times its size.
        ClassSummary summary = model.summaries().get(0);
        double size = summary.minSize() / 0.7;
        SearchOptions sizes = SearchOptions.DEFAULTS.withSizes(0.83 * size, 1.21 * size);
        Workload upright = new Workload(Detector.of(List.of(model)), sizes, five.files());
        Race straight = race(upright);
        Race turned = race(upright.with(sizes.withRotation(180)));
        partRow("one part, upright: speed against LINE-2D", straight, LINE_2D_UPRIGHT);
        partRow("one part, any angle: speed against LINE-2D", turned, LINE_2D_ANY_ANGLE);
        Table.row("any angle: time against upright", Table.times(straight.lead() / turned.lead()), "");
    }

    private static void partRow(String measure, Race race, double share) {
        String times = Table.millis(race.ours().millis()) + " against " + Table.millis(share * race.dlibMillis());
        Table.row(
                measure,
                Table.times(share * race.lead()),
                times + " (" + share + " of dlib); " + race.ours().shares());
    }

    void many() throws IOException {
        List<ShapeModel> fifty = new ArrayList<>();
        for (int copy = 0; copy < 10; copy++) {
            for (ShapeModel model : five.detector().models()) {
                fifty.add(renamed(model, "-" + copy));
            }
        }
        double usual = five.measure().millis();
        Cost cost = new Workload(Detector.of(fifty), five.options(), five.files()).measure();
        String detail = Table.millis(cost.millis()) + "; " + cost.shares();
        Table.row("50 classes (ten copies of five): time against five", Table.times(cost.millis() / usual), detail);
    }

    private static ShapeModel renamed(ShapeModel model, String suffix) {
        List<ShapeClass> classes = model.classes().stream()
                .map(old -> new ShapeClass(
                        old.name() + suffix,
                        old.origin(),
                        old.contours(),
                        old.examples(),
                        old.sizes(),
                        old.template(),
                        old.views()))
                .toList();
        return new ShapeModel(model.codebook(), model.ablation(), classes);
    }

    void sizes() throws IOException {
        double usual = five.measure().millis();
        sizeRows("1080p", 1920, 1080, usual);
        sizeRows("12 megapixels", 4000, 3000, usual);
        for (int grain : new int[] {1, 4, 8}) {
            Cost cost = five.on(List.of(Frames.noise(grain))).measure();
            String detail = Table.millis(cost.millis()) + "; " + cost.shares();
            Table.row("noise of grain " + grain + ": time against usual", Table.times(cost.millis() / usual), detail);
        }
    }

    private void sizeRows(String name, int width, int height, double usual) throws IOException {
        Workload large = five.on(List.of(frames.mosaic(width, height)));
        for (int least : new int[] {0, height / 4}) {
            Cost cost = large.with(SearchOptions.DEFAULTS.withSizes(least, 0)).measure();
            Table.row(
                    name + (least == 0 ? "" : ", least size " + least) + ": time a pixel against usual",
                    Table.times(cost.millis() / usual * USUAL_PIXELS / (width * height)),
                    Table.millis(cost.millis()) + "; " + cost.shares());
        }
    }

    void formats() throws IOException, InterruptedException {
        five.warmUp();
        Frames few = frames.sample(5);
        formatRow("jpeg", few.bytes());
        for (String format : List.of("png", "bmp", "tiff", "gif", "pgm")) {
            formatRow(format, few.as(format));
        }
        Optional<List<byte[]>> webp = few.asWebp();
        if (webp.isPresent()) {
            formatRow("webp", webp.get());
        } else {
            Table.row("webp", "not measured", "needs ffmpeg with libwebp");
        }
    }

    private void formatRow(String format, List<byte[]> files) throws IOException {
        Cost cost = five.on(files).measure();
        Table.row(format + ": a frame", Table.millis(cost.millis()), "decoding " + Table.millis(cost.decoding()));
    }

    /** The two take turns, so that a drift in the machine's speed strikes both. Returns the median turn. */
    private Race race(Workload workload) throws IOException {
        workload.warmUp();
        List<Race> races = new ArrayList<>();
        for (int turn = 0; turn < TURNS; turn++) {
            races.add(new Race(workload.round(), dlib.round()));
        }
        races.sort(Comparator.comparingDouble(Race::lead));
        return races.get(TURNS / 2);
    }
}
