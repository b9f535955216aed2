package io.shapestream.kafka;

import io.shapestream.pipeline.Monitor.Check;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One readiness check. A fault is logged when it begins and when it ends, not at every retry. Thread-safe. */
final class Condition {
    private static final Logger LOG = LoggerFactory.getLogger(KafkaStream.class);

    private Check check;
    private boolean faulty;

    Condition(String name, String whileStarting) {
        this.check = new Check(name, false, whileStarting);
    }

    synchronized Check check() {
        return check;
    }

    synchronized void up(String detail) {
        if (faulty) {
            LOG.info("Recovered: {}", detail);
        }
        faulty = false;
        check = new Check(check.name(), true, detail);
    }

    /** Not ready, in the ordinary course of things. */
    synchronized void waiting(String detail) {
        check = new Check(check.name(), false, detail);
    }

    synchronized void fault(String detail) {
        if (!detail.equals(check.detail())) {
            LOG.warn("Not ready, and still trying ({}): {}", check.name(), detail);
        }
        faulty = true;
        check = new Check(check.name(), false, detail);
    }
}
