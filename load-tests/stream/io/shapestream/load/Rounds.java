package io.shapestream.load;

import static io.shapestream.load.Report.format;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Two rates, measured in turn several times. A shared machine's speed drifts by more than the differences sought, so
 * only rates that were measured seconds apart are compared, and the middle round counts.
 */
final class Rounds {
    private static final int COUNT = 11;

    private final List<Round> rounds = new ArrayList<>();

    private record Round(double rate, double reference) {
        double ratio() {
            return rate / reference;
        }
    }

    boolean wantsMore() {
        return rounds.size() < COUNT;
    }

    /** Both are in frames a second. */
    void add(double rate, double reference) {
        rounds.add(new Round(rate, reference));
        rounds.sort(Comparator.comparingDouble(Round::ratio));
    }

    double ratio() {
        return median().ratio();
    }

    double rate() {
        return median().rate();
    }

    String detail() {
        return format(
                "%.1f against %.1f frames a second; the median of %d rounds, from %.2f to %.2f",
                rate(),
                median().reference(),
                rounds.size(),
                rounds.get(0).ratio(),
                rounds.get(rounds.size() - 1).ratio());
    }

    private Round median() {
        return rounds.get(rounds.size() / 2);
    }
}
