package io.shapestream.video;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The frames of a camera, without end: when it drops, it is tried again until it is back. One thread reads. */
public final class CameraWatch implements AutoCloseable {

    private static final long FIRST_WAIT_MILLIS = 250;
    private static final long LONGEST_WAIT_MILLIS = 5000;
    private static final System.Logger LOG = System.getLogger(CameraWatch.class.getName());

    /** Starts ffmpeg on the camera. */
    public interface Connector {
        VideoFrames connect() throws IOException;
    }

    private final VideoSource camera;
    private final Connector connector;
    private volatile VideoFrames frames;
    private volatile boolean closed;
    private boolean everSeen;

    public CameraWatch(VideoSource camera, Connector connector) throws IOException {
        this.camera = camera;
        this.connector = connector;
        this.frames = connector.connect();
    }

    /**
     * The next frame as a JPEG file's bytes, or null once the watch is closed.
     *
     * @throws IOException if the camera never gave a frame, since then its address or password is most likely wrong
     */
    public byte @Nullable [] next() throws IOException, InterruptedException {
        for (int failures = 0; !closed; failures++) {
            try {
                byte[] frame = frames.next();
                if (frame == null) {
                    throw new IOException(camera + " ended its stream");
                }
                if (failures > 0) {
                    LOG.log(System.Logger.Level.INFO, "{0} is back", camera);
                }
                everSeen = true;
                return frame;
            } catch (IOException dropped) {
                if (!closed) {
                    reconnect(dropped, failures);
                }
            }
        }
        frames.close();
        return null;
    }

    @Override
    public void close() {
        closed = true;
        frames.close();
    }

    private void reconnect(IOException cause, int failures) throws IOException, InterruptedException {
        if (!everSeen) {
            throw cause;
        }
        if (failures == 0) {
            LOG.log(System.Logger.Level.WARNING, "{0}; reconnecting until it is back", cause.getMessage());
        }
        frames.close();
        Thread.sleep(Math.min(LONGEST_WAIT_MILLIS, FIRST_WAIT_MILLIS << Math.min(failures, 8)));
        frames = connector.connect();
    }
}
