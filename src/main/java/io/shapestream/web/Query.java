package io.shapestream.web;

import io.shapestream.geometry.Box;
import io.vertx.core.MultiMap;
import io.vertx.ext.web.RoutingContext;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A request's query. An empty value counts as absent; a wrong value or an unknown name is a {@link Refusal}. */
final class Query {

    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,2})?");

    private final MultiMap values;

    /** A misspelt name is refused, since ignoring it would give a plausible but wrong answer. */
    Query(RoutingContext request, String... names) {
        values = request.queryParams();
        for (String given : values.names()) {
            if (Arrays.stream(names).noneMatch(given::equalsIgnoreCase)) {
                throw new Refusal(
                        400, "there is no parameter '" + given + "'; known here: " + String.join(", ", names));
            }
        }
    }

    List<String> all(String name) {
        return values.getAll(name).stream().filter(value -> !value.isEmpty()).toList();
    }

    @Nullable
    String text(String name) {
        List<String> all = all(name);
        if (all.size() > 1) {
            throw new Refusal(400, name + " is given more than once");
        }
        return all.isEmpty() ? null : all.get(0);
    }

    double number(String name, double otherwise) {
        String text = text(name);
        return text == null ? otherwise : parse(name, text);
    }

    int whole(String name, int otherwise) {
        double value = number(name, otherwise);
        if (value != (int) value) {
            throw new Refusal(400, name + " must be a whole number, not " + text(name));
        }
        return (int) value;
    }

    boolean flag(String name, boolean otherwise) {
        String text = text(name);
        if (text != null && !text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
            throw new Refusal(400, name + " must be true or false, not '" + text + "'");
        }
        return text == null ? otherwise : Boolean.parseBoolean(text);
    }

    @Nullable
    Box box(String name) {
        String text = text(name);
        if (text == null) {
            return null;
        }
        double[] n = Arrays.stream(text.split(",", -1))
                .mapToDouble(part -> parse(name, part))
                .toArray();
        if (n.length != 4 || n[2] <= 0 || n[3] <= 0) {
            throw new Refusal(400, name + " must be left, top, width and height in pixels, such as 40,25,200,120");
        }
        return new Box(n[0], n[1], n[2], n[3]);
    }

    private static double parse(String name, String text) {
        if (text.length() > 40 || !NUMBER.matcher(text.strip()).matches()) {
            throw new Refusal(400, "'" + text + "' in " + name + " is not a number such as 0.5");
        }
        return Double.parseDouble(text);
    }
}
