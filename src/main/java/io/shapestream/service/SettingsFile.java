package io.shapestream.service;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Reads a YAML file into dotted keys, so that {@code http: {port: 80}} and {@code http.port: 80} are the same. */
final class SettingsFile {
    private static final int MAX_BYTES = 2 << 20;

    /** Aliases can make a small file unfold without end. */
    private static final int MAX_DEPTH = 12;

    private static final int MAX_ENTRIES = 200_000;

    private final Path file;
    private final Map<String, Setting> settings = new LinkedHashMap<>();
    private int entries;

    private SettingsFile(Path file) {
        this.file = file;
    }

    static Map<String, Setting> read(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new SettingsException(file + ": this is a folder; give the settings file itself");
        }
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(MAX_BYTES + 1);
        }
        if (bytes.length > MAX_BYTES) {
            throw new SettingsException(file + ": over " + (MAX_BYTES >> 20) + " MB, too large for a settings file");
        }
        SettingsFile reader = new SettingsFile(file);
        LoaderOptions options = new LoaderOptions();
        options.setMaxAliasesForCollections(MAX_ENTRIES);
        try {
            for (Node document : new Yaml(options).composeAll(new UnicodeReader(new ByteArrayInputStream(bytes)))) {
                reader.addDocument(document);
            }
        } catch (MarkedYAMLException e) {
            // Its own message quotes the line, which may hold a secret; so may a tag or an alias that it names.
            String problem = e.getProblem().replaceFirst("(alias|tag handle|not allowed:) .*", "$1");
            throw new SettingsException(file + " line " + (e.getProblemMark().getLine() + 1) + ": not valid YAML: "
                    + problem + "; check its quotes, and that its spaces are plain ones");
        } catch (YAMLException e) {
            throw new SettingsException(file + ": not YAML text, or nested too deeply; save it as UTF-8");
        }
        return reader.settings;
    }

    private void addDocument(Node document) throws SettingsException {
        if (document instanceof MappingNode mapping) {
            addAll("", mapping, 0, false);
        } else if (!Tag.NULL.equals(document.getTag())) {
            throw mistake(document, "expected lines of 'key: value', with a space after the colon");
        }
    }

    /** What {@code <<} merges in gives way to the keys beside it. */
    private void addAll(String prefix, MappingNode mapping, int depth, boolean merged) throws SettingsException {
        entries += mapping.getValue().size();
        if (depth > MAX_DEPTH || entries > MAX_ENTRIES) {
            throw mistake(mapping, "too many settings, or nested too deeply");
        }
        List<MappingNode> merges = new ArrayList<>();
        for (NodeTuple entry : mapping.getValue()) {
            Node name = entry.getKeyNode();
            if (entry.getValueNode() instanceof MappingNode inner) {
                if (Tag.MERGE.equals(name.getTag())) {
                    merges.add(inner);
                } else {
                    addAll(prefix + scalar(name) + ".", inner, depth + 1, merged);
                }
            } else {
                add(prefix + scalar(name), name, entry.getValueNode(), merged);
            }
        }
        for (MappingNode inner : merges) {
            addAll(prefix, inner, depth + 1, true);
        }
    }

    private void add(String key, Node name, Node value, boolean merged) throws SettingsException {
        List<String> items = new ArrayList<>();
        if (value instanceof SequenceNode sequence) {
            entries += sequence.getValue().size();
            for (Node item : sequence.getValue()) {
                items.add(scalar(item));
            }
        } else if (!Tag.NULL.equals(value.getTag())) {
            items.add(scalar(value));
        }
        Path folder = file.getParent() == null ? Setting.WORKING_FOLDER : file.getParent();
        Setting earlier =
                settings.putIfAbsent(key, new Setting(items, value instanceof SequenceNode, where(name), folder));
        if (earlier != null && !merged) {
            throw mistake(name, key + " is set twice, also at " + earlier.where());
        }
    }

    private String scalar(Node node) throws SettingsException {
        if (!(node instanceof ScalarNode scalar) || !node.getTag().startsWith(Tag.PREFIX)) {
            throw mistake(node, "expected a plain value; put it in quotes if it starts with a sign");
        }
        return scalar.getValue().strip();
    }

    private SettingsException mistake(Node node, String message) {
        return new SettingsException(where(node) + ": " + message);
    }

    private String where(Node node) {
        return file + " line " + (node.getStartMark().getLine() + 1);
    }
}
