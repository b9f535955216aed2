package io.shapestream.web;

import io.shapestream.detection.Detector;
import io.shapestream.detection.ExplanationJson;
import io.shapestream.detection.FrameResult;
import io.shapestream.detection.ResultJson;
import io.shapestream.detection.SearchOptions;
import io.shapestream.geometry.Box;
import io.shapestream.pipeline.ImageIntake;
import io.shapestream.pipeline.ModelCatalog;
import io.shapestream.pipeline.StreamAccess;
import io.vertx.core.Future;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;

/** Detects in, and explains, an image that comes with the request. */
final class DetectionRoutes {

    private final ImageIntake intake;
    private final ModelCatalog models;
    private final TeachingRoutes teaching;
    private final Uploads uploads;

    DetectionRoutes(StreamAccess stream, TeachingRoutes teaching, Uploads uploads) {
        this.intake = stream.intake();
        this.models = stream.models();
        this.teaching = teaching;
        this.uploads = uploads;
    }

    private record Search(Detector detector, SearchOptions options) {}

    void mount(Router router) {
        router.post("/api/v1/detect").handler(this::detect);
        router.post("/api/v1/explain").handler(this::explain);
    }

    private void detect(RoutingContext request) {
        Search search = searchOf(request);
        Future<FrameResult> result = uploads.read(request)
                .compose(image -> Replies.here(intake.detect(image, search.detector(), search.options())));
        Replies.send(request, Replies.JSON, result.map(ResultJson::toBytes));
    }

    private void explain(RoutingContext request) {
        Search search = searchOf(request);
        Future<byte[]> json = uploads.read(request)
                .compose(image -> Replies.here(intake.explain(image, search.detector(), search.options())))
                .compose(explained -> request.vertx()
                        .executeBlocking(() -> ExplanationJson.toBytes(explained.result(), explained.explanation())));
        Replies.send(request, Replies.JSON, json);
    }

    private Search searchOf(RoutingContext request) {
        Query query = new Query(
                request,
                "camera",
                "draft",
                "minScore",
                "rotation",
                "mirror",
                "minSize",
                "maxSize",
                "region",
                "maxCount");
        String draft = query.text("draft");
        return new Search(
                draft == null ? models.detector() : teaching.detectorOf(draft),
                optionsOf(query, intake.searchOptions(query.text("camera"))));
    }

    private static SearchOptions optionsOf(Query query, SearchOptions base) {
        Box region = query.box("region");
        try {
            return new SearchOptions(
                    query.number("minScore", base.minScore()),
                    query.number("rotation", base.rotation()),
                    query.flag("mirror", base.mirror()),
                    query.number("minSize", base.minSize()),
                    query.number("maxSize", base.maxSize()),
                    region == null ? base.region() : region,
                    query.whole("maxCount", base.maxCount()));
        } catch (IllegalArgumentException e) {
            throw new Refusal(400, String.valueOf(e.getMessage()));
        }
    }
}
