package io.shapestream.pipeline;

/**
 * The one limit ahead of the first verticle, in frames and in bytes. The event bus has no back-pressure, so nothing
 * reaches it without a place here. Thread-safe.
 *
 * <p>The stream and single requests share the limit, but neither can shut the other out. The stream holds only as many
 * places as keep the threads busy, since its backlog is safer in Kafka; requests get the rest.
 */
final class Admission {
    private final int maxFrames;
    private final long maxBytes;
    private final int streamPlaces;

    private int streamFrames;
    private int requests;
    private long bytes;
    private boolean streamWaitsForRoom;

    Admission(int maxFrames, long maxBytes, int streamPlaces) {
        this.maxFrames = maxFrames;
        this.maxBytes = maxBytes;
        this.streamPlaces = Math.max(1, Math.min(streamPlaces, maxFrames - 1));
    }

    synchronized boolean hasStreamPlace() {
        return streamFrames < streamPlaces;
    }

    synchronized boolean admitStreamFrame(long weight) {
        if (!hasStreamPlace()) {
            return false;
        }
        streamWaitsForRoom = !fits(weight);
        if (streamWaitsForRoom) {
            return false;
        }
        streamFrames++;
        bytes += weight;
        return true;
    }

    /** While a large frame of the stream waits for room, small requests do not slip in ahead of it. */
    synchronized boolean admitRequest(long weight) {
        boolean yields = streamWaitsForRoom && frames() > 0;
        if (yields || requests >= Math.max(1, maxFrames - streamPlaces) || !fits(weight)) {
            return false;
        }
        streamWaitsForRoom = false;
        requests++;
        bytes += weight;
        return true;
    }

    synchronized void releaseStreamFrame(long weight) {
        streamFrames--;
        bytes -= weight;
    }

    synchronized void releaseRequest(long weight) {
        requests--;
        bytes -= weight;
    }

    synchronized int frames() {
        return streamFrames + requests;
    }

    synchronized long bytes() {
        return bytes;
    }

    private boolean fits(long weight) {
        return frames() == 0 || (frames() < maxFrames && bytes + weight <= maxBytes);
    }
}
