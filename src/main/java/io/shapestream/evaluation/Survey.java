package io.shapestream.evaluation;

import io.shapestream.dataset.LabelledImage;
import io.shapestream.detection.Detector;
import io.shapestream.detection.SearchOptions;
import io.shapestream.image.ImageDecoder;
import io.shapestream.image.ImageException;
import io.shapestream.image.Picture;
import io.shapestream.training.Progress;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Runs a detector over many images, on several threads. */
record Survey(Detector detector, SearchOptions options, int threads, Progress progress) {
    /** Gives each image's pixels. */
    interface Source {
        Source FILES = image -> ImageDecoder.read(image.file());

        Picture pictureOf(LabelledImage image) throws ImageException;
    }

    /** One result for each image, in order. */
    List<ImageResult> over(List<LabelledImage> images, Source source) throws InterruptedIOException {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<Future<ImageResult>> pending = images.stream()
                    .map(image -> pool.submit(() -> look(image, source)))
                    .toList();
            List<ImageResult> results = new ArrayList<>();
            for (Future<ImageResult> result : pending) {
                results.add(result.get());
                progress.advance("detecting", (double) results.size() / images.size());
            }
            return results;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the evaluation was interrupted");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw new IllegalStateException("detection failed: " + e.getCause(), e.getCause());
        } finally {
            pool.shutdownNow();
        }
    }

    private ImageResult look(LabelledImage image, Source source) {
        Picture picture;
        try {
            picture = source.pictureOf(image);
        } catch (ImageException e) {
            return ImageResult.failed(String.valueOf(e.getMessage()));
        }
        if (picture.width() != image.width() || picture.height() != image.height()) {
            return ImageResult.failed(image.file() + ": the image is " + picture.width() + "x" + picture.height()
                    + ", but its labels are for " + image.width() + "x" + image.height());
        }
        return ImageResult.of(detector, options, picture);
    }
}
