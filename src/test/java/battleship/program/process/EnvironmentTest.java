package battleship.program.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EnvironmentTest {
    @Test
    void everyProgramGetsTheSameLocale() {
        assertThat(Environment.around(List.of("true"), "scratch", Map.of()).environment())
                .containsEntry("LC_ALL", "C.UTF-8")
                .containsEntry("LANG", "C.UTF-8");
    }
}
