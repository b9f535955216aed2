package io.shapestream.contour.network;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * An endless, seeded supply of training samples. Making one costs as much as learning from it, so each joins a pool and
 * is drawn several times, to be varied cheaply each time.
 */
final class SampleSupply {
    static final int WIDTH = 256;
    static final int HEIGHT = 128;

    private static final int POOL_SIZE = 1024;
    private static final int DRAWS_A_SAMPLE = 6;

    private static final double LINE_ART_SHARE = 0.05;
    private static final double PARTS_SHARE = 0.11;
    private static final double PARTS_ON_PHOTO_SHARE = 0.05;

    /** Photographs have faults of their own already, and drawn scenes have none. */
    private static final double PHOTO_FAULT_CHANCE = 0.12;

    private static final double DRAWN_FAULT_CHANCE = 0.55;

    private final List<Sample> photos;
    private final Random random;
    private final List<Sample> pool = new ArrayList<>();
    private int draws;
    private int made;

    SampleSupply(List<Sample> photos, Random random) {
        this.photos = photos;
        this.random = random;
    }

    Sample next() {
        if (pool.size() < POOL_SIZE) {
            pool.add(make());
        } else if (draws++ % DRAWS_A_SAMPLE == 0) {
            pool.set(made++ % POOL_SIZE, make());
        }
        return pool.get(random.nextInt(pool.size()));
    }

    private Sample make() {
        double kind = random.nextDouble();
        if (kind < LINE_ART_SHARE) {
            return spoilt(DrawnScene.lineArt(WIDTH, HEIGHT, random), DRAWN_FAULT_CHANCE / 2);
        }
        if (kind < LINE_ART_SHARE + PARTS_SHARE) {
            return spoilt(DrawnScene.parts(WIDTH, HEIGHT, random), DRAWN_FAULT_CHANCE);
        }
        Sample photo = photos.get(random.nextInt(photos.size())).window(WIDTH, HEIGHT, random);
        if (kind < LINE_ART_SHARE + PARTS_SHARE + PARTS_ON_PHOTO_SHARE) {
            return spoilt(DrawnScene.partsOn(photo, random), DRAWN_FAULT_CHANCE);
        }
        return spoilt(photo, PHOTO_FAULT_CHANCE);
    }

    private Sample spoilt(Sample sample, double chance) {
        return sample.withPicture(CameraFaults.apply(sample.picture(), chance, random));
    }
}
