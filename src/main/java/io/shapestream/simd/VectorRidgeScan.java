package io.shapestream.simd;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** {@link RidgeScan} on the Vector API. It finds exactly the pixels that the plain scan finds. */
final class VectorRidgeScan {
    /** Pixels tested at a time, one for each bit of an int. */
    static final int BLOCK = Integer.SIZE;

    private static final VectorSpecies<Float> SPECIES =
            FloatVector.SPECIES_PREFERRED.length() <= BLOCK ? FloatVector.SPECIES_PREFERRED : FloatVector.SPECIES_512;

    private static final VectorSpecies<Integer> INTS = SPECIES.withLanes(int.class);

    /** The float whose only set bit is bit i. JDK 17 does not compile VectorMask.toLong, so masks select from these. */
    private static final float[] BITS = new float[BLOCK];

    static {
        for (int i = 0; i < BLOCK; i++) {
            BITS[i] = Float.intBitsToFloat(1 << i);
        }
    }

    private VectorRidgeScan() {}

    /** Scans at least {@link #BLOCK} pixels. */
    static int crests(float[] plane, int width, int from, int to, float floor, int[] out) {
        int found = 0;
        for (int at = from; at < to; at += BLOCK) {
            int start = Math.min(at, to - BLOCK);
            for (int bits = block(plane, width, start, floor) >>> (at - start); bits != 0; bits &= bits - 1) {
                out[found++] = at + Integer.numberOfTrailingZeros(bits);
            }
        }
        return found;
    }

    private static int block(float[] plane, int width, int start, float floor) {
        IntVector bits = IntVector.zero(INTS);
        for (int i = 0; i < BLOCK; i += SPECIES.length()) {
            int at = start + i;
            FloatVector centre = FloatVector.fromArray(SPECIES, plane, at);
            FloatVector overLeft = centre.sub(FloatVector.fromArray(SPECIES, plane, at - 1));
            FloatVector overRight = centre.sub(FloatVector.fromArray(SPECIES, plane, at + 1));
            FloatVector overUp = centre.sub(FloatVector.fromArray(SPECIES, plane, at - width));
            FloatVector overDown = centre.sub(FloatVector.fromArray(SPECIES, plane, at + width));
            FloatVector bendX = overLeft.add(overRight);
            FloatVector bendY = overUp.add(overDown);
            FloatVector slopeX = overLeft.sub(overRight).abs().mul(RidgeScan.LEAST_BEND_TO_SLOPE);
            FloatVector slopeY = overUp.sub(overDown).abs().mul(RidgeScan.LEAST_BEND_TO_SLOPE);
            VectorMask<Float> inRow = overLeft.compare(VectorOperators.GT, 0f)
                    .and(overRight.compare(VectorOperators.GE, 0f))
                    .and(bendX.compare(VectorOperators.GE, bendY.mul(RidgeScan.LEAST_BEND)))
                    .and(bendX.compare(VectorOperators.GE, slopeY));
            VectorMask<Float> inColumn = overUp.compare(VectorOperators.GT, 0f)
                    .and(overDown.compare(VectorOperators.GE, 0f))
                    .and(bendY.compare(VectorOperators.GE, bendX.mul(RidgeScan.LEAST_BEND)))
                    .and(bendY.compare(VectorOperators.GE, slopeX));
            VectorMask<Float> crest = inRow.or(inColumn).and(centre.compare(VectorOperators.GT, floor));
            bits = bits.or(FloatVector.zero(SPECIES)
                    .blend(FloatVector.fromArray(SPECIES, BITS, i), crest)
                    .reinterpretAsInts());
        }
        return bits.reduceLanes(VectorOperators.OR);
    }
}
