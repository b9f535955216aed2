package io.shapestream.speed;

import io.shapestream.simd.Kernels;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Prints the speed table. The script {@code load-tests/speed/run} starts it, pinned to one core. */
public final class SpeedReport {
    private interface Section {
        void print() throws Exception;
    }

    private SpeedReport() {}

    /** The data folder, then the names of sections; none means all. */
    public static void main(String[] args) throws Exception {
        Path root = Path.of(System.getProperty("speed.root"));
        Path data = Path.of(args[0]).toAbsolutePath();
        Frames frames = Frames.in(data);
        try (Dlib dlib = new Dlib(System.getProperty("speed.python"), root, frames.paths())) {
            ApiSections api = new ApiSections(data, frames, dlib);
            ProcessSections processes = new ProcessSections(root, frames, System.getProperty("speed.cores"));
            Map<String, Section> sections = new LinkedHashMap<>();
            sections.put("classes", api::classes);
            sections.put("part", api::part);
            sections.put("many", api::many);
            sections.put("sizes", api::sizes);
            sections.put("formats", api::formats);
            sections.put("cores", processes::cores);
            sections.put("start", processes::start);
            sections.put("runtimes", processes::runtimes);
            List<String> chosen =
                    args.length > 1 ? List.of(args).subList(1, args.length) : List.copyOf(sections.keySet());
            if (!sections.keySet().containsAll(chosen)) {
                throw new IllegalArgumentException("the sections are " + sections.keySet() + ", not " + chosen);
            }
            System.out.println("JDK " + Runtime.version() + "; " + Kernels.get().description() + "; "
                    + frames.paths().size() + " frames of 640x480\n");
            Table.heading();
            for (String name : chosen) {
                sections.get(name).print();
            }
        }
    }
}
