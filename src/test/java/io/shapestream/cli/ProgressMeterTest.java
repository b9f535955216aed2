package io.shapestream.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class ProgressMeterTest {
    private static String shown(boolean terminal) {
        StringWriter text = new StringWriter();
        try (ProgressMeter meter = new ProgressMeter(new PrintWriter(text, true), terminal)) {
            meter.advance("mining", 0.5);
            meter.note("left out box 3");
        }
        return text.toString();
    }

    @Test
    void aLogFileGetsTheNotesAlone() {
        assertThat(shown(false)).isEqualTo("left out box 3" + System.lineSeparator());
    }

    @Test
    void aTerminalGetsABarThatIsErasedBeforeANoteAndAtTheEnd() {
        assertThat(shown(true)).matches("(?s)\r 50% \\[#{12}-{12}].* mining\r\r +\rleft out box 3.*\r +\r");
    }
}
