package io.shapestream.pipeline;

import io.shapestream.detection.Detector;
import io.shapestream.model.ShapeModel;
import io.vertx.core.Future;
import java.util.List;

/** The models that the stream runs. A change reaches every node; its future completes once this node has made it. */
public interface ModelCatalog {
    /**
     * A model under its name.
     *
     * @param published true if it came over the stream, false if this node was started with it
     */
    record Entry(String name, ShapeModel model, boolean published) {}

    List<Entry> list();

    /** The detector that the next frame will get. */
    Detector detector();

    /**
     * Adds a model file, in place of any model of that name and any whose classes it all holds. Fails with {@link
     * io.shapestream.model.ModelException}, and changes nothing, if the file is bad, the name is empty or too long, or
     * the model shares only some classes with another.
     */
    Future<Entry> publish(String name, byte[] modelFile);

    /** Fails with {@link java.util.NoSuchElementException} if no model has that name. */
    Future<Void> remove(String name);
}
