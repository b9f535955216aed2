package io.shapestream.web;

import io.shapestream.image.ImageDecoder;
import io.shapestream.image.ImageException;
import io.shapestream.image.ImageSize;
import io.shapestream.image.Picture;
import io.shapestream.image.Pictures;
import io.shapestream.image.Resampling;
import io.shapestream.pipeline.FrameLookup;
import io.shapestream.render.ImageBytes;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The frames that results are about, as they were sent or as small upright JPEG files for showing. A picture is made
 * only when someone asks for it, and everyone who asks for the same one shares the work.
 */
final class PictureRoutes {

    private static final String JPEG = "image/jpeg";
    /** The longer sides that pictures come in. Having few lets viewers with different screens share them. */
    private static final List<Integer> SIZES = List.of(320, 640, 1280, 1920);

    private static final int NEW_PICTURES_A_SECOND = 100;

    private final FrameLookup frames;
    private final Uploads uploads;
    private final SideWork painter;
    private final Map<Key, Future<byte[]>> pictures = new HashMap<>();

    private record Key(String id, int size) {}

    PictureRoutes(Vertx vertx, FrameLookup frames, Uploads uploads) {
        this.frames = frames;
        this.uploads = uploads;
        this.painter = new SideWork(vertx, "pictures", 8, "too many pictures are being made; try again shortly");
        // Viewers ask for a frame at about the same moment, and an id is used again if its topic is made anew.
        vertx.setPeriodic(1000, timer -> pictures.clear());
    }

    void mount(Router router) {
        router.get("/api/v1/frames/:id")
                .handler(request ->
                        Replies.send(request, Replies.BYTES, Replies.here(frames.fetch(request.pathParam("id")))));
        router.get("/api/v1/frames/:id/picture")
                .handler(request ->
                        Replies.send(request, JPEG, pictureOf(new Key(request.pathParam("id"), sizeOf(request)))));
        router.post("/api/v1/picture").handler(this::pictureOfUpload);
    }

    private Future<byte[]> pictureOf(Key key) {
        Future<byte[]> known = pictures.get(key);
        if (known != null) {
            return known;
        }
        if (pictures.size() >= NEW_PICTURES_A_SECOND) {
            throw new Refusal(429, "at most " + NEW_PICTURES_A_SECOND + " new pictures are made a second");
        }
        Future<byte[]> picture = Replies.here(frames.fetch(key.id()))
                .compose(
                        frame -> painter.run(() -> isSmallJpeg(frame, key.size()) ? frame : shrink(frame, key.size())));
        pictures.put(key, picture);
        return picture;
    }

    /** Browsers cannot show every format that the detector reads, nor do they all turn a photo as it does. */
    private void pictureOfUpload(RoutingContext request) {
        int size = sizeOf(request);
        Future<byte[]> picture = uploads.read(request)
                .compose(image -> painter.run(() -> {
                    ImageSize whole = ImageDecoder.size(image);
                    return Map.entry(whole, shrink(image, size));
                }))
                .map(made -> {
                    request.response()
                            .putHeader(
                                    "Image-Width",
                                    Integer.toString(made.getKey().width()))
                            .putHeader(
                                    "Image-Height",
                                    Integer.toString(made.getKey().height()));
                    return made.getValue();
                });
        Replies.send(request, JPEG, picture);
    }

    private static int sizeOf(RoutingContext request) {
        int size = new Query(request, "size").whole("size", 640);
        if (!SIZES.contains(size)) {
            throw new Refusal(400, "size must be one of " + SIZES + ", not " + size);
        }
        return size;
    }

    /** Such a frame is its own picture, which spares the usual camera all decoding and encoding. */
    private static boolean isSmallJpeg(byte[] image, int size) throws ImageException {
        ImageSize whole = ImageDecoder.size(image);
        boolean jpeg = image[0] == (byte) 0xff && image[1] == (byte) 0xd8;
        return jpeg && Math.max(whole.width(), whole.height()) <= size && image.length <= size * size / 4;
    }

    private static byte[] shrink(byte[] image, int size) throws ImageException {
        Picture picture = ImageDecoder.decode(image);
        double scale = Math.min(1, (double) size / Math.max(picture.width(), picture.height()));
        int width = (int) Math.max(1, Math.round(scale * picture.width()));
        int height = (int) Math.max(1, Math.round(scale * picture.height()));
        return ImageBytes.jpeg(Pictures.toBufferedImage(Resampling.resized(picture, width, height)));
    }
}
