package io.shapestream.cli;

import io.shapestream.geometry.Box;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads an option's X,Y,W,H. */
final class BoxConverter implements ITypeConverter<Box> {
    @Override
    public Box convert(String text) {
        String[] parts = text.split(",", -1);
        if (parts.length != 4) {
            throw notABox(text);
        }
        Box box;
        try {
            box = new Box(
                    Double.parseDouble(parts[0]),
                    Double.parseDouble(parts[1]),
                    Double.parseDouble(parts[2]),
                    Double.parseDouble(parts[3]));
        } catch (IllegalArgumentException e) {
            throw notABox(text);
        }
        if (box.area() == 0) {
            throw notABox(text);
        }
        return box;
    }

    private static TypeConversionException notABox(String text) {
        return new TypeConversionException(
                "'" + text + "' is not a box; give left, top, width and height in pixels, such as 40,25,200,120");
    }
}
