package io.shapestream.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import io.shapestream.detection.FrameResult;
import io.shapestream.detection.FrameResult.Origin;
import io.shapestream.pipeline.Backlog.Waiting;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BacklogTest {
    private final List<String> sent = new ArrayList<>();
    private final List<Runnable> acknowledgements = new ArrayList<>();

    @Test
    void resultsLeaveInOrderAndTheCommitStopsAtTheFirstThatIsNotAcknowledged() {
        Backlog backlog = new Backlog(Mode.LOSSLESS, "node", 10);
        Ledger ledger = ledger();
        add(backlog, ledger, 5, "a", "a", "a");
        List<Waiting> started = start(backlog, 3);

        finish(started.get(2));
        finish(started.get(1));
        assertThat(sent).isEmpty();
        finish(started.get(0));
        assertThat(sent).containsExactly("a5 failed", "a6 failed", "a7 failed");

        acknowledgements.get(0).run();
        acknowledgements.get(2).run();
        assertThat(ledger.committable()).isEqualTo(6);
        acknowledgements.get(1).run();
        assertThat(ledger.committable()).isEqualTo(8);
    }

    @Test
    void aFloodingPartitionTakesTurnsWithTheOthers() {
        Backlog backlog = new Backlog(Mode.LOSSLESS, "node", 10);
        add(backlog, ledger(), 0, "flood", "flood", "flood", "flood");
        add(backlog, ledger(), 0, "calm");

        assertThat(start(backlog, 3))
                .extracting(frame -> frame.origin().id())
                .containsExactly("flood0", "calm0", "flood1");
    }

    @Test
    void liveModeStartsEachCamerasNewestFrameAndSkipsTheRest() {
        Backlog backlog = new Backlog(Mode.LIVE, "node", 10);
        add(backlog, ledger(), 0, "flood", "calm", "flood", "flood");

        assertThat(backlog.bytes()).isEqualTo(2);
        start(backlog, 9).forEach(BacklogTest::finish);

        assertThat(sent).containsExactly("flood0 skipped", "calm1 failed", "flood2 skipped", "flood3 failed");
    }

    @Test
    void onlyAPartitionWithAQueueIsBehindAndNoneInLiveMode() {
        Backlog lossless = new Backlog(Mode.LOSSLESS, "node", 10);
        Backlog live = new Backlog(Mode.LIVE, "node", 10);
        Ledger flooded = ledger();
        Ledger calm = ledger();
        Ledger watched = ledger();
        add(lossless, flooded, 0, "a", "a", "a", "a", "a");
        add(lossless, calm, 0, "b");
        add(live, watched, 0, "a", "b", "c", "d", "e");

        assertThat(lossless.isBehind(flooded)).isTrue();
        assertThat(lossless.isBehind(calm)).isFalse();
        assertThat(live.isBehind(watched)).isFalse();
        start(lossless, 5);
        assertThat(lossless.isBehind(flooded)).isFalse();
    }

    @Test
    void anAbandonedPartitionSendsNothingThatItsNextOwnerWillReadAgain() {
        Backlog backlog = new Backlog(Mode.LIVE, "node", 10);
        Ledger ledger = ledger();
        add(backlog, ledger, 0, "a", "b", "c", "c");
        Waiting first = start(backlog, 1).get(0);

        backlog.abandon(ledger);
        finish(first);
        acknowledgements.forEach(Runnable::run);

        assertThat(sent).containsExactly("a0 failed");
        assertThat(ledger.committable()).isEqualTo(1);
        assertThat(ledger.size()).isZero();
        assertThat(backlog.bytes()).isZero();
    }

    @ParameterizedTest
    @EnumSource
    void inAnyOrderOfEventsEveryFrameGetsOneResultInOrder(Mode mode) {
        Random random = new Random(3);
        Backlog backlog = new Backlog(mode, "node", 3);
        Ledger ledger = ledger();
        List<Waiting> running = new ArrayList<>();
        int frames = 2000;
        int read = 0;
        for (int step = 0; step < 100 * frames && ledger.committable() < frames; step++) {
            int event = random.nextInt(4);
            if (event == 0 && read < frames) {
                add(backlog, ledger, read++, "abcdefg".substring(random.nextInt(7)));
            } else if (event == 1) {
                running.addAll(start(backlog, 2));
            } else if (event == 2 && !running.isEmpty()) {
                finish(running.remove(random.nextInt(running.size())));
            } else if (event == 3 && !acknowledgements.isEmpty()) {
                acknowledgements.remove(random.nextInt(acknowledgements.size())).run();
            }
            assertThat(ledger.committable()).isLessThanOrEqualTo(sent.size() - acknowledgements.size());
        }

        assertThat(ledger.committable()).isEqualTo(frames);
        assertThat(sent.stream().map(result -> Integer.valueOf(result.replaceAll("\\D", ""))))
                .isEqualTo(IntStream.range(0, frames).boxed().toList());
    }

    private Ledger ledger() {
        return new Ledger((key, result, acknowledged) -> {
            sent.add(result.id() + " " + result.status().label());
            acknowledgements.add(acknowledged);
        });
    }

    private static void add(Backlog backlog, Ledger ledger, long firstOffset, String... cameras) {
        long offset = firstOffset;
        for (String camera : cameras) {
            backlog.add(ledger, offset, null, new Origin(camera + offset, camera, null, Instant.EPOCH), new byte[1]);
            offset++;
        }
    }

    private static List<Waiting> start(Backlog backlog, int room) {
        List<Waiting> started = new ArrayList<>();
        backlog.startWhileRoom(frame -> started.size() < room && started.add(frame));
        return started;
    }

    private static void finish(Waiting frame) {
        frame.ledger().settle(frame.slot(), FrameResult.failed(frame.origin(), "node", "looked at"));
    }
}
