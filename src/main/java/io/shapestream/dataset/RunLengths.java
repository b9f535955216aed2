package io.shapestream.dataset;

import com.fasterxml.jackson.databind.JsonNode;
import io.shapestream.image.ImageDecoder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** COCO's run-length masks: runs of ground and object in turn, down each column from the left. */
final class RunLengths {
    private RunLengths() {}

    /** Only the rectangle that the object covers; null if the runs do not add up to the stated size. */
    static @Nullable Mask decode(JsonNode segmentation) {
        int height = segmentation.path("size").path(0).asInt();
        int width = segmentation.path("size").path(1).asInt();
        JsonNode counts = segmentation.path("counts");
        long[] runs = counts.isTextual()
                ? unpack(counts.asText())
                : Arrays.stream(Json.numbers(counts))
                        .mapToLong(run -> (long) run)
                        .toArray();
        long pixels = (long) width * height;
        if (height < 1
                || width < 1
                || pixels > ImageDecoder.MAX_PIXELS
                || Arrays.stream(runs).anyMatch(run -> run < 0 || run > pixels)
                || Arrays.stream(runs).sum() != pixels) {
            return null;
        }
        int left = width;
        int right = 0;
        int top = height;
        int bottom = 0;
        for (int r = 0, start = 0; r < runs.length; start += (int) runs[r++]) {
            if (r % 2 == 1 && runs[r] > 0) {
                int last = start + (int) runs[r] - 1;
                boolean wraps = last / height > start / height;
                left = Math.min(left, start / height);
                right = last / height + 1;
                top = Math.min(top, wraps ? 0 : start % height);
                bottom = Math.max(bottom, wraps ? height : last % height + 1);
            }
        }
        int columns = Math.max(0, right - left);
        int rows = Math.max(0, bottom - top);
        byte[] values = new byte[columns * rows];
        for (int r = 0, start = 0; r < runs.length; start += (int) runs[r++]) {
            for (int i = start; r % 2 == 1 && i < start + runs[r]; i++) {
                values[(i % height - top) * columns + i / height - left] = 1;
            }
        }
        return new Mask(left, top, columns, rows, values);
    }

    /**
     * The compressed form. Each character less 48 holds five bits, lowest first, and a sixth that says more follow. The
     * numbers are signed, and from the fourth on each is the difference from the run two before.
     */
    private static long[] unpack(String text) {
        long[] runs = new long[text.length()];
        int count = 0;
        long value = 0;
        int shift = 0;
        for (int i = 0; i < text.length(); i++) {
            int group = text.charAt(i) - 48;
            value |= (long) (group & 0x1f) << shift;
            shift += 5;
            if ((group & 0x20) == 0) {
                value |= (group & 0x10) == 0 ? 0 : -1L << shift;
                runs[count] = value + (count > 2 ? runs[count - 2] : 0);
                count++;
                value = 0;
                shift = 0;
            }
        }
        return Arrays.copyOf(runs, count);
    }
}
