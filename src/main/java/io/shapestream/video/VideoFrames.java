package io.shapestream.video;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** The frames of one run of ffmpeg. One thread reads; any thread may close. */
public final class VideoFrames implements AutoCloseable {

    /** A camera that sends nothing for this long has dropped, even if its connection is still open. */
    private static final int SILENCE_SECONDS = 20;

    private static final String LENGTH_HEADER = "Content-length:";

    private final VideoSource source;
    private final Process ffmpeg;
    private final InputStream parts;
    private final Thread complaintReader;
    private volatile @Nullable String complaint;

    VideoFrames(VideoSource source, Process ffmpeg) {
        this.source = source;
        this.ffmpeg = ffmpeg;
        this.parts = new BufferedInputStream(ffmpeg.getInputStream(), 1 << 16);
        this.complaintReader = new Thread(this::readComplaints, "ffmpeg-messages");
        complaintReader.setDaemon(true);
        complaintReader.start();
    }

    /**
     * The next frame as a JPEG file's bytes, or null after the last.
     *
     * @throws IOException if the source cannot be read, or, after its readable frames, if a file was damaged
     */
    public byte @Nullable [] next() throws IOException {
        CompletableFuture<Void> arrived = new CompletableFuture<>();
        if (source.live()) {
            var unused = arrived.orTimeout(SILENCE_SECONDS, TimeUnit.SECONDS).whenComplete((ignored, late) -> {
                if (late instanceof TimeoutException) {
                    complaint = "no frame for " + SILENCE_SECONDS + " seconds";
                    ffmpeg.toHandle().destroyForcibly();
                }
            });
        }
        try {
            byte[] frame = readPart();
            if (frame == null) {
                checkEnding();
            }
            return frame;
        } finally {
            arrived.complete(null);
        }
    }

    @Override
    public void close() {
        ffmpeg.destroyForcibly();
    }

    /** Each part is a boundary line, headers that give its length, an empty line and the bytes. */
    private byte @Nullable [] readPart() throws IOException {
        int length = -1;
        for (String line = readLine(); line != null; line = readLine()) {
            if (line.regionMatches(true, 0, LENGTH_HEADER, 0, LENGTH_HEADER.length())) {
                length = Integer.parseInt(line.substring(LENGTH_HEADER.length()).strip());
            } else if (line.isBlank() && length >= 0) {
                byte[] frame = parts.readNBytes(length);
                return frame.length == length ? frame : null;
            }
        }
        return null;
    }

    private @Nullable String readLine() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int c = parts.read(); c != '\n'; c = parts.read()) {
            if (c < 0) {
                return null;
            }
            line.append((char) c);
        }
        return line.toString();
    }

    /** ffmpeg exits with 0 from a file that is cut short, so its messages count as well as its exit code. */
    private void checkEnding() throws IOException {
        int exitCode;
        try {
            exitCode = ffmpeg.waitFor();
            complaintReader.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while reading " + source);
        }
        String cause = complaint;
        if (cause != null || exitCode != 0) {
            String ofFile = exitCode == 0 ? ": damaged or cut short: " : ": cannot be read as video: ";
            throw new IOException(source
                    + (source.live() ? ": no video: " : ofFile)
                    + (cause == null ? "ffmpeg ended with code " + exitCode : cause));
        }
    }

    private void readComplaints() {
        try (BufferedReader messages = ffmpeg.errorReader(StandardCharsets.UTF_8)) {
            for (String line = messages.readLine(); line != null; line = messages.readLine()) {
                // A file's first message is the cause and the rest follow from it; a camera's last says why it ended.
                if (!line.isBlank() && (complaint == null || source.live())) {
                    complaint = source.redact(line.replaceFirst("^(\\[[^]]*] )+", ""))
                            .replace(source + ": ", "")
                            .strip();
                }
            }
        } catch (IOException closed) {
            // Closing the frames closes this stream under its reader.
        }
    }
}
