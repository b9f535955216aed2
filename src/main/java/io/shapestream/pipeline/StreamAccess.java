package io.shapestream.pipeline;

/**
 * Everything that the HTTP API and the page may do with the running stream. Each part can be called from any thread
 * and never blocks. A future may complete on any Vert.x context, so hop back to your own.
 */
public record StreamAccess(
        ImageIntake intake, ResultFeed feed, FrameLookup frames, ModelCatalog models, Monitor monitor) {}
