package io.shapestream.render;

import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.text.Normalizer;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A single-stroke alphabet. Java's own text needs fontconfig and a font file, which servers and slim images lack.
 * Accents are dropped, and a character that has no strokes here shows as a small box.
 */
final class Lettering {

    /** Capitals run from 0 down to the baseline at this height; small letters start at 3. */
    static final double HEIGHT = 10;

    private static final double GAP = 2.7;
    private static final double SPACE = 3.6;
    private static final Path2D UNKNOWN = Paths.parse("M0 3L5 3 5 10 0 10Z");
    private static final Map<Integer, Path2D> GLYPHS = """
            a O2.8 6.5 2.8 3.5M5.6 3L5.6 10
            b O2.8 6.5 2.8 3.5M0 0L0 10
            c M5 3.9C3 2 0 3.2 0 6.5 0 9.8 3 11 5 9.1
            d O2.8 6.5 2.8 3.5M5.6 0L5.6 10
            e M0 6.4L5.6 6.4C5.6 1.8 0 1.8 0 6.5 0 10 3.2 10.8 5.2 9.2
            f M4 0Q1.4 -.3 1.4 2.4L1.4 10M0 3.2L3.8 3.2
            g O2.8 6.4 2.8 3.4M5.6 3L5.6 10C5.6 13.2 2 13.4 .5 12.1
            h M0 0L0 10M0 5.6C.6 2.2 5.2 2.1 5.2 5.6L5.2 10
            i M.2 3.2L.2 10M.2 .3L.2 .6
            j M1.6 3.2L1.6 11.4Q1.6 13 0 13M1.6 .3L1.6 .6
            k M0 0L0 10M4.6 3L0 7.4M1.8 5.9L5 10
            l M0 0L0 8.6Q0 10 1.2 10
            m M0 3L0 10M0 5.4C.4 2.2 4.2 2.2 4.2 5.4L4.2 10M4.2 5.4C4.6 2.2 8.4 2.2 8.4 5.4L8.4 10
            n M0 3L0 10M0 5.6C.6 2.2 5.2 2.1 5.2 5.6L5.2 10
            o O2.9 6.5 2.9 3.5
            p O2.8 6.5 2.8 3.5M0 3L0 13
            q O2.8 6.5 2.8 3.5M5.6 3L5.6 13
            r M0 3L0 10M0 6Q.6 2.8 3.5 3.1
            s M4.5 3.7C1 1.8 -1.8 5.2 2.3 6.4 6.8 7.6 4 11.4 0 9.2
            t M1.4 1L1.4 8.2Q1.4 10.3 3.8 9.9M0 3.2L3.8 3.2
            u M5.2 3L5.2 10M5.2 7.4C4.6 10.8 0 10.9 0 7.4L0 3
            v M0 3L2.7 10 5.4 3
            w M0 3L2 10 4.2 3.4 6.4 10 8.4 3
            x M0 3L5.2 10M5.2 3L0 10
            y M0 3L2.8 10M5.4 3L2.2 11.8Q1.7 13.1 .3 13
            z M0 3L5 3 0 10 5 10
            A M0 10L3.6 0 7.2 10M1.2 7L6 7
            B M0 4.8L3 4.8C6.4 4.8 6.4 0 3 0L0 0 0 10 3.2 10C7 10 7 4.8 3 4.8
            C M7 1.3C4 -1.6 0 .6 0 5 0 9.4 4 11.6 7 8.7
            D M0 0L0 10 2.6 10C8.4 10 8.4 0 2.6 0Z
            E M5.5 0L0 0 0 10 5.5 10M0 4.9L5 4.9
            F M5.5 0L0 0 0 10M0 4.9L5 4.9
            G M7 1.3C4 -1.6 0 .6 0 5 0 11.6 7.4 11.4 7.4 5.4L4.2 5.4
            H M0 0L0 10M6.5 0L6.5 10M0 4.9L6.5 4.9
            I M.2 0L.2 10
            J M4.4 0L4.4 7.4C4.4 10.8 .4 10.8 0 8
            K M0 0L0 10M6 0L0 6.2M2.2 4.2L6.4 10
            L M0 0L0 10 5.2 10
            M M0 10L0 0 4.2 8.5 8.4 0 8.4 10
            N M0 10L0 0 6.6 10 6.6 0
            O O4 5 4 5
            P M0 10L0 0 3 0C7 0 7 5.8 3 5.8L0 5.8
            Q O4 5 4 5M4.8 7.4L8 11
            R M0 10L0 0 3 0C7 0 7 5.6 3 5.6L0 5.6M3.2 5.6L6.2 10
            S M5.8 1.1C2 -2 -3 3.2 3 4.9 9.2 6.6 4.4 12.2 0 8.7
            T M0 0L7 0M3.5 0L3.5 10
            U M0 0L0 6.4C0 11.2 6.6 11.2 6.6 6.4L6.6 0
            V M0 0L3.6 10 7.2 0
            W M0 0L2.5 10 5.2 .5 7.9 10 10.4 0
            X M0 0L6.6 10M6.6 0L0 10
            Y M0 0L3.4 5.6 6.8 0M3.4 5.6L3.4 10
            Z M0 0L6.4 0 0 10 6.4 10
            0 O2.9 5 2.9 5
            1 M0 2L2.8 0 2.8 10
            2 M.2 2.2C1 -1.6 8 -.2 4.6 4.8L0 10 5.6 10
            3 M.3 1.2C4 -2.4 8.4 4 2.4 4.8 8.8 5 4.8 12.8 0 8.8
            4 M4.6 10L4.6 0 0 7.2 6.2 7.2
            5 M5.2 0L.9 0 .4 4.6C7.6 1.6 7 13 0 9.2
            6 O2.9 6.9 2.9 3.1M0 6.9C0 1.6 2 -.6 5 .3
            7 M0 0L5.6 0 1.8 10
            8 O2.9 2.3 2.5 2.3O2.9 7.3 2.9 2.7
            9 O2.9 3.1 2.9 3.1M5.8 3.1C5.8 8.4 3.8 10.6 .8 9.7
            . M.4 9.5L.4 10
            , M.8 9.6L0 11.6
            : M.2 3.6L.2 3.9M.2 9.7L.2 10
            - M0 6L3.6 6
            + M0 5.6L5.6 5.6M2.8 2.8L2.8 8.4
            _ M0 11.4L5.4 11.4
            / M0 11L4 -.5
            ( M2.2 -.5Q-2 5.5 2.2 11.5
            ) M0 -.5Q4.2 5.5 0 11.5
            ' M.2 0L.2 2.6
            # M2.4 1L1.2 10M5.4 1L4.2 10M.3 3.8L6.6 3.8M0 7.2L6.3 7.2
            % O1.7 2.2 1.7 2.2O7.1 7.8 1.7 2.2M7.2 0L1.6 10
            """.lines()
            .collect(Collectors.toUnmodifiableMap(line -> line.codePointAt(0), line -> Paths.parse(line.substring(2))));

    private Lettering() {}

    /** The text's strokes, starting at 0, 0, in units where a capital is {@link #HEIGHT} tall. */
    static Path2D strokes(String text) {
        Path2D strokes = new Path2D.Double();
        double x = 0;
        String unaccented = Normalizer.normalize(text, Normalizer.Form.NFKD).replaceAll("\\p{M}", "");
        for (int character : unaccented.codePoints().toArray()) {
            if (Character.isWhitespace(character)) {
                x += SPACE;
            } else {
                Path2D glyph = GLYPHS.getOrDefault(character, UNKNOWN);
                strokes.append(glyph.getPathIterator(AffineTransform.getTranslateInstance(x, 0)), false);
                x += width(glyph) + GAP;
            }
        }
        return strokes;
    }

    /** Measured on the flattened strokes, since Java 17's bounds take in control points. */
    static double width(Path2D strokes) {
        Path2D flat = new Path2D.Double();
        flat.append(strokes.getPathIterator(null, 0.05), false);
        return flat.getBounds2D().getMaxX();
    }
}
