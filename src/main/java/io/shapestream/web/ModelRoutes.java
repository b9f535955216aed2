package io.shapestream.web;

import io.shapestream.model.ModelFile;
import io.shapestream.model.ShapeModel;
import io.shapestream.pipeline.ModelCatalog;
import io.vertx.core.Future;
import io.vertx.core.json.JsonObject;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;

/** Lists, hands out, publishes and removes the stream's models. */
final class ModelRoutes {

    private final ModelCatalog models;
    private final Uploads uploads;

    ModelRoutes(ModelCatalog models, Uploads uploads) {
        this.models = models;
        this.uploads = uploads;
    }

    void mount(Router router) {
        router.get("/api/v1/models").handler(this::list);
        router.get("/api/v1/models/:name").handler(this::download);
        router.put("/api/v1/models/:name").handler(this::publish);
        router.delete("/api/v1/models/:name").handler(this::remove);
    }

    private void list(RoutingContext request) {
        Future<byte[]> json = request.vertx()
                .executeBlocking(() -> JsonObject.of("models", ModelJson.each(models.list(), ModelJson::of))
                        .toBuffer()
                        .getBytes());
        Replies.send(request, Replies.JSON, json);
    }

    private void download(RoutingContext request) {
        String name = request.pathParam("name");
        ShapeModel model = models.list().stream()
                .filter(entry -> entry.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new Refusal(404, "no model is named '" + name + "'"))
                .model();
        Replies.send(request, Replies.BYTES, request.vertx().executeBlocking(() -> ModelFile.toBytes(model)));
    }

    private void publish(RoutingContext request) {
        uploads.read(request)
                .compose(file -> Replies.here(models.publish(request.pathParam("name"), file)))
                .map(ModelJson::of)
                .onSuccess(json -> Replies.json(request, json))
                .onFailure(request::fail);
    }

    private void remove(RoutingContext request) {
        Replies.here(models.remove(request.pathParam("name")))
                .onSuccess(removed -> request.response().setStatusCode(204).end())
                .onFailure(request::fail);
    }
}
