package io.shapestream.evaluation;

import java.util.function.ToDoubleBiFunction;

/** The numbers that are reported for a class, each with its heading and its notation. */
enum Measure {
    AP("AP", (run, score) -> score.averagePrecision()),
    FOUND_AT_03("DR@0.3", (run, score) -> score.detectionRate(0.3)),
    FOUND_AT_04("DR@0.4", (run, score) -> score.detectionRate(0.4)),
    FOUND_AT_1("DR@1.0", (run, score) -> score.detectionRate(1.0)),
    PRECISION("precision", (run, score) -> score.at(run.minScore()).precision()),
    RECALL("recall", (run, score) -> score.at(run.minScore()).recall()),
    REGION_RECALL("region recall", (run, score) -> run.regionRecall(score.name()));

    private final String heading;

    @SuppressWarnings("ImmutableEnumChecker") // the lambdas capture nothing
    private final ToDoubleBiFunction<Evaluation, ClassScore> value;

    Measure(String heading, ToDoubleBiFunction<Evaluation, ClassScore> value) {
        this.heading = heading;
        this.value = value;
    }

    String heading() {
        return heading;
    }

    double of(Evaluation run, ClassScore score) {
        return value.applyAsDouble(run, score);
    }

    double mean(Evaluation run) {
        return run.scores().mean(score -> of(run, score));
    }

    String format(double measured) {
        return this == AP ? Table.decimal(measured, 3) : Table.percent(measured);
    }
}
