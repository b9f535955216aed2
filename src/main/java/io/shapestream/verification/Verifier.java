package io.shapestream.verification;

import io.shapestream.encoding.Encoding;
import io.shapestream.geometry.OrientedBox;
import io.shapestream.geometry.Polyline;
import io.shapestream.geometry.PoseRange;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Verifies one view's regions. All are scored; the better ones are refined, in sweeps that fewer and fewer survive; the
 * few that are left get an outline fitted and a calibrated score. Immutable.
 *
 * @param outlines the most typical first
 */
public record Verifier(
        Classifier classifier, BoxRegression regression, List<Outline> outlines, Calibration calibration) {
    /** The share of the regions that enter each sweep, and then the fitting, however poorly they score. */
    private static final double[] SURVIVORS = {0.7, 0.4, 0.3, 0.25};

    /** Any region above this SVM score goes on too, so that a crowded frame loses nothing. */
    private static final float[] PROMISING = {-0.2f, -0.1f, 0, 0};

    /** The most that the SVM's score is expected still to rise, from the start of each of those rounds. */
    private static final float[] HEADROOM = {0.9f, 0.45f, 0.3f, 0.2f};

    /** A fit that only a clean outline, which the SVM likes anyway, exceeds. */
    private static final float GOOD_FIT = 0.68f;

    /** Boxes that overlap this much have climbed to the same place. */
    private static final double SAME = 0.65;

    /** Contours show a shape clearly when its box is at least this many pixels across. */
    private static final double CLEAR_SIZE = 200;

    private record Track(int proposal, Refinement search, double support) {}

    public Verifier {
        outlines = List.copyOf(outlines);
        int length = classifier.pyramid().length();
        if (outlines.isEmpty() || regression.terms().stream().anyMatch(term -> term.weights().length != length)) {
            throw new IllegalArgumentException("the verifier's pieces do not fit each other");
        }
    }

    /**
     * Verdicts in no order; they may overlap.
     *
     * @param leastLogOdds a region is dropped as soon as it has no real hope of reaching this
     */
    public List<Verdict> verify(Encoding picture, List<Proposal> proposals, PoseRange range, double leastLogOdds) {
        List<Track> tracks = new ArrayList<>();
        for (int i = 0; i < proposals.size(); i++) {
            Proposal proposal = proposals.get(i);
            tracks.add(
                    new Track(i, new Refinement(picture.map(), classifier, range, proposal.box()), proposal.support()));
        }
        for (int sweep = 0; sweep < Refinement.SWEEPS; sweep++) {
            tracks = survivors(tracks, sweep, proposals.size(), leastLogOdds);
            for (int i = 0; i < tracks.size(); i++) {
                Track track = tracks.get(i);
                track.search.sweep(sweep);
                tracks.set(i, new Track(track.proposal, track.search, supportOf(track, proposals)));
            }
        }
        List<Verdict> verdicts = new ArrayList<>();
        for (Track track : survivors(tracks, Refinement.SWEEPS, proposals.size(), leastLogOdds)) {
            float[] vector = classifier.pyramid().pool(picture, track.search.box());
            if (hopeful(track, classifier.svm().score(vector), leastLogOdds)) {
                verdicts.add(judge(picture, track, vector, range));
            }
        }
        return verdicts;
    }

    /** The best proposal that the refined box agrees with lends it its support. */
    private static double supportOf(Track track, List<Proposal> proposals) {
        double support = track.support;
        for (Proposal other : proposals) {
            if (other.support() > support && alike(other.box(), track.search.box(), 0.6)) {
                support = other.support();
            }
        }
        return support;
    }

    private List<Track> survivors(List<Track> tracks, int round, int proposals, double leastLogOdds) {
        tracks.sort(Comparator.comparingDouble(track -> -track.search.score()));
        double quota = SURVIVORS[round] * proposals;
        List<Track> kept = new ArrayList<>();
        for (Track track : tracks) {
            float score = track.search.score();
            if (kept.size() >= quota && score < PROMISING[round]) {
                break;
            }
            if (hopeful(track, score + HEADROOM[round], leastLogOdds)
                    && (round == 0 || kept.stream().noneMatch(k -> alike(k.search.box(), track.search.box(), SAME)))) {
                kept.add(track);
            }
        }
        return kept;
    }

    private boolean hopeful(Track track, float score, double leastLogOdds) {
        return calibration.logOdds(cues(score, track.support, track.search.box(), GOOD_FIT, GOOD_FIT)) >= leastLogOdds;
    }

    private static boolean alike(OrientedBox a, OrientedBox b, double overlap) {
        return Math.abs(a.x() - b.x()) + Math.abs(a.y() - b.y()) < 0.5 * a.longerSide()
                && Math.cos(a.angle() - b.angle()) > 0.95
                && a.overlap(b) > overlap;
    }

    private float[] cues(float score, double support, OrientedBox box, float loose, float tight) {
        double smallness = Math.max(0, Math.log(CLEAR_SIZE / box.size()));
        return new Cues(score, Math.sqrt(support), loose, tight, smallness, classifier.oddness(box)).toArray();
    }

    private Verdict judge(Encoding picture, Track track, float[] vector, PoseRange range) {
        OrientedBox box = track.search.box();
        OrientedBox drawn = regression.apply(box, vector);
        OutlineFit best = OutlineFit.of(picture.contours(), outlines, drawn, range, classifier.rigid());
        float[] cues = cues(classifier.svm().score(vector), track.support, box, best.loose(), best.tight());
        List<Polyline> curves = best.snake().curves();
        OrientedBox result = !regression.terms().isEmpty()
                ? drawn
                : classifier.rigid() ? best.box() : best.box().around(curves);
        return new Verdict(track.proposal, result, curves, cues, calibration.logOdds(cues));
    }
}
