package io.shapestream.model;

import io.shapestream.evidence.Part;
import io.shapestream.evidence.Region;
import io.shapestream.evidence.ShapeNetwork;
import io.shapestream.geometry.Polyline;
import io.shapestream.verification.Proposal;
import io.shapestream.verification.Verifier;
import java.util.List;

/** One way that a class looks: the network that proposes regions, and the verifier that judges them. */
public record View(ShapeNetwork network, Verifier verifier) {

    /** Of the view's usual box. */
    public double logAspect() {
        return verifier.classifier().pyramid().logAspect();
    }

    ClassSummary.View summary(List<Polyline> exact) {
        double width = Math.exp(logAspect() / 2);
        List<Polyline> outline = !exact.isEmpty()
                ? exact
                : verifier.outlines().get(0).curves().stream()
                        .map(curve -> curve.stretched(width, 1 / width))
                        .toList();
        return new ClassSummary.View(
                width,
                1 / width,
                outline,
                network.parts().stream().map(View::summary).toList());
    }

    private static ClassSummary.Part summary(Part part) {
        return new ClassSummary.Part(
                part.curve(), part.presence(), part.parent(), part.correlation().position());
    }

    /** What the verifier is told of the network's regions. */
    public static List<Proposal> proposals(List<Region> regions) {
        return regions.stream()
                .map(region -> new Proposal(region.box(), region.fragmentSupport()))
                .toList();
    }
}
