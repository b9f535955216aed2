package io.shapestream.example;

import io.shapestream.geometry.Box;
import io.shapestream.image.Picture;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The part of a photo that a user marked as holding the object, by a box or a mask. */
final class MarkedRegion {
    /** In the photo's pixels, and within the photo. */
    final Box bounds;

    private final @Nullable BitSet mask;
    private final int photoWidth;

    private MarkedRegion(Box bounds, @Nullable BitSet mask, int photoWidth) throws ExampleException {
        this.bounds = bounds;
        this.mask = mask;
        this.photoWidth = photoWidth;
        if (bounds.longerSide() < ExampleShape.SMALLEST) {
            throw new ExampleException(name() + " has too little shape: it is only " + (int) bounds.longerSide()
                    + " pixels across, and at least " + ExampleShape.SMALLEST + " are needed");
        }
    }

    static MarkedRegion ofBox(Picture photo, Box box) throws ExampleException {
        if (box.area() == 0) {
            throw new ExampleException("the box has no area");
        }
        Box inside = box.intersection(new Box(0, 0, photo.width(), photo.height()));
        if (inside.area() == 0) {
            throw new ExampleException("the box lies outside the photo, which is " + sizeOf(photo));
        }
        return new MarkedRegion(inside, null, photo.width());
    }

    static MarkedRegion ofMask(Picture photo, Picture mask) throws ExampleException {
        if (mask.width() != photo.width() || mask.height() != photo.height()) {
            throw new ExampleException("the mask is " + sizeOf(mask) + " but the photo is " + sizeOf(photo)
                    + "; they must be the same size");
        }
        BitSet marked = markedPixels(mask);
        if (marked.isEmpty()) {
            throw new ExampleException("the mask is empty: mark the object in white on black");
        }
        int width = mask.width();
        int left = width;
        int right = 0;
        for (int i = marked.nextSetBit(0); i >= 0; i = marked.nextSetBit(i + 1)) {
            left = Math.min(left, i % width);
            right = Math.max(right, i % width);
        }
        int top = marked.nextSetBit(0) / width;
        int bottom = (marked.length() - 1) / width;
        return new MarkedRegion(Box.ofCorners(left, top, right + 1, bottom + 1), marked, width);
    }

    boolean isMask() {
        return mask != null;
    }

    /** What to call the region in a message. */
    String name() {
        return mask == null ? "the part of the photo in the box" : "the part of the photo under the mask";
    }

    /** The window's pixels that lie in the region. */
    Bitmap seenThrough(Window window) {
        return new Bitmap(window.columns(), window.rows(), i -> {
            int row = i / window.columns();
            double x = window.sourceX(i % window.columns() + 0.5);
            double y = window.sourceY(row + 0.5);
            return bounds.contains(x, y) && (mask == null || mask.get(((int) y) * photoWidth + (int) x));
        });
    }

    private static String sizeOf(Picture picture) {
        return picture.width() + "x" + picture.height();
    }

    /** The pixels that differ from the ground; all of them if the mask is one colour other than black. */
    private static BitSet markedPixels(Picture mask) {
        int pixels = mask.width() * mask.height();
        int[] ground = groundColour(mask);
        double farthest = 0;
        for (int i = 0; i < pixels; i++) {
            farthest = Math.max(farthest, Tones.difference(mask, i, ground));
        }
        BitSet marked = new BitSet(pixels);
        for (int i = 0; i < pixels; i++) {
            if (farthest == 0 ? ground[0] > 0 : Tones.difference(mask, i, ground) > farthest / 4) {
                marked.set(i);
            }
        }
        return marked;
    }

    /** The colour of the corners if all four agree, as round a black object on white; else the darkest. */
    private static int[] groundColour(Picture mask) {
        int pixels = mask.width() * mask.height();
        int[] corner = Tones.colourAt(mask, 0);
        double disagreement = Tones.difference(mask, mask.width() - 1, corner)
                + Tones.difference(mask, pixels - mask.width(), corner)
                + Tones.difference(mask, pixels - 1, corner);
        if (disagreement == 0) {
            return corner;
        }
        int darkest = 0;
        for (int i = 0; i < pixels; i++) {
            darkest = Tones.sample(mask, i, 0) < Tones.sample(mask, darkest, 0) ? i : darkest;
        }
        return Tones.colourAt(mask, darkest);
    }
}
