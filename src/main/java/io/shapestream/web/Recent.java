package io.shapestream.web;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A map that forgets the entry that was used longest ago. For one thread. */
final class Recent<K, V> {

    private final Map<K, V> entries = new LinkedHashMap<>(16, 0.75f, true);
    private final int capacity;

    Recent(int capacity) {
        this.capacity = capacity;
    }

    @Nullable
    V get(K key) {
        return entries.get(key);
    }

    void put(K key, V value) {
        entries.put(key, value);
        if (entries.size() > capacity) {
            remove(entries.keySet().iterator().next());
        }
    }

    void remove(K key) {
        entries.remove(key);
    }
}
