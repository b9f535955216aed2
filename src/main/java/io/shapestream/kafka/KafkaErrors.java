package io.shapestream.kafka;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.regex.Pattern;
import org.apache.kafka.common.errors.AuthenticationException;
import org.apache.kafka.common.errors.ClusterAuthorizationException;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.common.security.JaasContext;

/** Puts a Kafka client's failure into words that are fit for users and free of secrets. */
final class KafkaErrors {
    private static final Pattern SECRET_KEY = Pattern.compile("password|secret|jaas|\\.key$");

    private KafkaErrors() {}

    /** The cause is left out, since a stack trace would print its message unfiltered. */
    static IOException toIo(KafkaSettings settings, Throwable failure) {
        return new IOException(describe(settings, failure));
    }

    static String describe(KafkaSettings settings, Throwable failure) {
        List<String> messages = new ArrayList<>();
        String lead = "Kafka at " + settings.bootstrap() + ": ";
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof TimeoutException || cause instanceof java.util.concurrent.TimeoutException) {
                return lead + "no answer; check that the broker runs, and its address and security.protocol";
            } else if (arisesInJaasParser(cause)) {
                // The parser quotes the word that it stumbled on, which may be half of a password.
                return lead + "sasl.jaas.config is missing or malformed; it should read like: "
                        + "LOGIN_MODULE required username=\"NAME\" password=\"SECRET\";";
            } else if (cause instanceof ClusterAuthorizationException) {
                // All that a broker tells a producer which may write to no topic at all.
                return lead + "not allowed to write; give this user Write on the topic";
            } else if (cause instanceof NoSuchFileException) {
                messages.add("no such file");
            } else if (!(cause instanceof ExecutionException) && cause.getMessage() != null) {
                String prefix = cause instanceof AuthenticationException ? "cannot log in: " : "";
                messages.add(prefix + cause.getMessage());
            }
        }
        String text = messages.isEmpty() ? failure.getClass().getName() : String.join(": ", messages);
        return lead + withoutSecrets(settings, text);
    }

    private static boolean arisesInJaasParser(Throwable cause) {
        for (StackTraceElement call : cause.getStackTrace()) {
            if (call.getClassName().equals(JaasContext.class.getName())) {
                return true;
            }
        }
        return false;
    }

    private static String withoutSecrets(KafkaSettings settings, String text) {
        String clean = text;
        for (Map<String, String> section : List.of(settings.client(), settings.consumer(), settings.producer())) {
            for (Map.Entry<String, String> setting : section.entrySet()) {
                if (SECRET_KEY.matcher(setting.getKey()).find()
                        && !setting.getValue().isEmpty()) {
                    clean = clean.replace(setting.getValue(), "[hidden]");
                }
            }
        }
        return clean;
    }
}
