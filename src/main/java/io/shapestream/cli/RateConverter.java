package io.shapestream.cli;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads an option's frames a second. */
final class RateConverter implements ITypeConverter<Double> {

    @Override
    public Double convert(String text) {
        double rate = text.matches("\\d+\\.?\\d*|\\.\\d+") ? Double.parseDouble(text) : 0;
        if (rate < 0.001 || rate > 1e6) {
            throw new TypeConversionException("'" + text + "' is not a rate; give frames a second, such as 10 or 0.5");
        }
        return rate;
    }
}
