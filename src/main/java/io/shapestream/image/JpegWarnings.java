package io.shapestream.image;

import javax.imageio.ImageReader;
import javax.imageio.event.IIOReadWarningListener;
import org.jspecify.annotations.Nullable;

/** libjpeg fills what it cannot decode with grey and only warns. This turns the warnings of lost pixels into errors. */
final class JpegWarnings implements IIOReadWarningListener {
    private @Nullable String loss;
    private boolean masked;

    @Override
    public void warningOccurred(ImageReader source, String warning) {
        if (warning.startsWith("Corrupt JPEG data") && !warning.contains("extraneous bytes")) {
            loss = warning;
        } else if (!warning.contains("Missing EOI")) {
            // libjpeg gives only its first warning, so a harmless one hides any that follow.
            masked = true;
        }
    }

    /** Stray bytes between segments pass, and so does a whole image that lacks only its end marker. */
    void check(boolean ranOutOfBytes) throws ImageException {
        if (ranOutOfBytes && (loss != null || masked)) {
            throw ImageException.cutShort(ImageFormat.JPEG);
        }
        if (loss != null) {
            throw ImageException.damaged(ImageFormat.JPEG, loss);
        }
    }
}
