package io.shapestream.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

class InOrderTest {
    private final List<Integer> delivered = new ArrayList<>();

    @Test
    void aJobThatEndsLastIsStillDeliveredFirst() throws IOException {
        CountDownLatch secondEnded = new CountDownLatch(1);
        try (InOrder work = new InOrder(2)) {
            work.add(
                    () -> {
                        secondEnded.await();
                        return 1;
                    },
                    delivered::add);
            work.add(() -> 2, delivered::add);
            work.then(() -> delivered.add(3));
            work.add(
                    () -> {
                        secondEnded.countDown();
                        return 4;
                    },
                    delivered::add);
            work.finish();
        }
        assertThat(delivered).containsExactly(1, 2, 3, 4);
    }

    @Test
    void onlyAFewJobsAreOpenAtOnce() throws IOException {
        try (InOrder work = new InOrder(2)) {
            for (int given = 0; given < 2000; given++) {
                work.add(() -> 0, delivered::add);
                assertThat(given - delivered.size()).isLessThan(32);
            }
        }
    }

    @Test
    void aJobsExceptionReachesTheGiver() {
        assertThatThrownBy(() -> {
                    try (InOrder work = new InOrder(1)) {
                        work.<Integer>add(
                                () -> {
                                    throw new IOException("disk full");
                                },
                                delivered::add);
                        work.finish();
                    }
                })
                .isInstanceOf(IOException.class)
                .hasMessage("disk full");
    }
}
