package io.shapestream.pipeline;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.eventbus.DeliveryOptions;
import io.vertx.core.eventbus.EventBus;
import io.vertx.core.eventbus.MessageCodec;

/** Sends each event to its stage's address, by reference: the bus's own codecs copy their message at every hop. */
final class StageBus {
    private static final String CODEC = "shapestream.stage-event";

    private final EventBus bus;
    private final DeliveryOptions delivery =
            new DeliveryOptions().setCodecName(CODEC).setLocalOnly(true);

    StageBus(EventBus bus) {
        this.bus = bus.registerCodec(new ByReference());
    }

    void send(StageEvent event) {
        bus.send(event.stage().address(), event, delivery);
    }

    private static final class ByReference implements MessageCodec<StageEvent, StageEvent> {
        @Override
        public void encodeToWire(Buffer buffer, StageEvent event) {
            throw staysLocal();
        }

        @Override
        public StageEvent decodeFromWire(int position, Buffer buffer) {
            throw staysLocal();
        }

        @Override
        public StageEvent transform(StageEvent event) {
            return event;
        }

        @Override
        public String name() {
            return CODEC;
        }

        @Override
        public byte systemCodecID() {
            return -1;
        }

        private static UnsupportedOperationException staysLocal() {
            return new UnsupportedOperationException("stage events stay in one process; nodes share work by Kafka");
        }
    }
}
