package io.shapestream.web;

import static java.util.Objects.requireNonNullElse;

import io.shapestream.detection.Detector;
import io.shapestream.geometry.Box;
import io.shapestream.image.ImageDecoder;
import io.shapestream.image.ImageSize;
import io.shapestream.image.Picture;
import io.shapestream.model.ModelFile;
import io.shapestream.model.ShapeModel;
import io.shapestream.training.Progress;
import io.shapestream.training.Trainer;
import io.shapestream.training.TrainingException;
import io.shapestream.training.TrainingOptions;
import io.vertx.core.Vertx;
import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Learns a class from one drawing or photo, and keeps it as a draft that can be tried before it is published. */
final class TeachingRoutes {

    private static final int MAX_DRAFTS = 16;
    /** Teaching works outside the admission limit, so its picture must leave the stream its memory. */
    private static final long MAX_PIXELS = 25_000_000;

    private static final int MAX_NAME_LENGTH = 100;

    private final SideWork teacher;
    private final Uploads uploads;
    /** By hash, from the one used longest ago to the latest. */
    private final Map<String, Draft> drafts = new LinkedHashMap<>(MAX_DRAFTS, 0.75f, true);

    private record Draft(ShapeModel model, Detector detector, JsonObject json) {}

    TeachingRoutes(Vertx vertx, Uploads uploads) {
        this.teacher = new SideWork(vertx, "teaching", 3, "other shapes are being taught; try again shortly");
        this.uploads = uploads;
    }

    void mount(Router router) {
        router.post("/api/v1/drafts").handler(this::teach);
        router.get("/api/v1/drafts/:hash").handler(request -> {
            ShapeModel model = draft(request.pathParam("hash")).model();
            Replies.send(request, Replies.BYTES, request.vertx().executeBlocking(() -> ModelFile.toBytes(model)));
        });
    }

    Detector detectorOf(String hash) {
        return draft(hash).detector();
    }

    private Draft draft(String hash) {
        Draft draft = drafts.get(hash);
        if (draft == null) {
            throw new Refusal(
                    404, "this node has no such draft (it keeps the last " + MAX_DRAFTS + "); teach it again");
        }
        return draft;
    }

    private void teach(RoutingContext request) {
        Query query = new Query(request, "class", "box");
        String name = requireNonNullElse(query.text("class"), "").strip();
        if (name.isEmpty() || name.length() > MAX_NAME_LENGTH || name.chars().anyMatch(Character::isISOControl)) {
            throw new Refusal(400, "class must be a name of 1 to " + MAX_NAME_LENGTH + " characters, on one line");
        }
        Box box = query.box("box");
        uploads.read(request)
                .compose(image -> teacher.run(() -> learn(image, box, name)))
                .onSuccess(draft -> {
                    drafts.put(draft.model().hash(), draft);
                    if (drafts.size() > MAX_DRAFTS) {
                        drafts.remove(drafts.keySet().iterator().next());
                    }
                    request.response().setStatusCode(201);
                    Replies.json(request, draft.json());
                })
                .onFailure(request::fail);
    }

    private static Draft learn(byte[] image, @Nullable Box box, String name) throws IOException, TrainingException {
        ImageSize size = ImageDecoder.size(image);
        if ((long) size.width() * size.height() > MAX_PIXELS) {
            throw new Refusal(
                    413,
                    "the server teaches from at most " + MAX_PIXELS / 1_000_000
                            + " megapixels; crop the image, or use 'shapestream train'");
        }
        JsonArray notes = new JsonArray();
        Trainer trainer = new Trainer(TrainingOptions.DEFAULTS.withThreads(1), new Progress() {
            @Override
            public void note(String message) {
                notes.add(message);
            }
        });
        Picture picture = ImageDecoder.decode(image);
        ShapeModel model = box == null ? trainer.fromDrawing(picture, name) : trainer.fromPhoto(picture, box, name);
        return new Draft(model, Detector.of(List.of(model)), ModelJson.of(model).put("notes", notes));
    }
}
