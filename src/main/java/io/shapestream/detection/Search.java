package io.shapestream.detection;

import io.shapestream.geometry.PoseRange;

/** One class to be sought in one layer, over a range in that layer's pixels. */
record Search(Target target, Layer layer, PoseRange range) {}
