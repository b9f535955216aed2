package io.shapestream.training;

import io.shapestream.encoding.Example;
import io.shapestream.verification.Outline;
import io.shapestream.verification.Scene;
import java.util.List;

/**
 * All that one view is learned from, whether the examples are photos or were made by deforming a single one.
 *
 * @param scenes every picture, with or without examples in it
 * @param aspectSpread the standard deviation of the box's log aspect; 0 for a rigid part
 * @param outline the one true outline; or none, to have outlines and a box regression learned from the examples
 */
record Lesson(
        List<Example> examples,
        List<Scene> scenes,
        double logAspect,
        float aspectSpread,
        List<Outline> outline,
        Recipe recipe) {}
