package battleship.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UsageTest extends InProcess {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        grde x                   | Did you mean grade?
        grade . .                | Unexpected argument '
        grade . --fail-fast=x    | Option '--fail-fast' takes no value
        grade . --sandbox maybe  | expected one of auto, on, bubblewrap, landlock, off but was 'maybe'
        load --seed 1 --seed 2   | Option '--seed' is given more than once
        load --seed x            | expected a whole number
        load --rate 1e300        | from 0.001 to 1000000000
        generate --format solo --out= | the name is empty
        grade                    | Missing required parameter
        grade nowhere            | nowhere: cannot be read: no such file or folder
        grade .                  | no cases found
        run --format chess       | expected one of solo, sonar, duel
        run --jobs 0             | expected a whole number from 1 to 256
        grade . --max-timeouts 0 | expected a whole number from 1
        generate --format solo --out o --count 0 | expected a whole number from 1
        grade . --cache c        | --cache needs --program or --submissions
        grade . --program a --submissions b | not both
        grade . --time-limit 0   | expected a time such as 2s
        grade . --memory-limit 9 | expected a size with its unit
        .                        | Did you mean run .?
        load --games 5 --duration 1s | not both
        load --concurrent 0      | a whole number
        load --rate fast         | shots a second
        load --max-p99 50        | with its unit
        load --json /dev/null/x  | /dev/null/x
        run --out o              | --out needs a PATH
        """)
    void aMistakeGetsAMessageAndCode2(String args, String message) throws Exception {
        Finished run = battleship(args.split(" ", -1));

        assertThat(run.code()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(message).doesNotContain("Exception");
    }

    @ParameterizedTest
    @ValueSource(strings = {"grade", "hunt", "load"})
    void aLongHelpHasEachFlagUnderAHeadingAndFitsATerminal(String command) throws Exception {
        String help = battleship(command, "--help").out();

        assertThat(help).containsPattern("\nOther flags:\n  -h, --help .*\n  -V, --version .*\n\nExamples:");
        assertThat(help.lines()).allMatch(line -> line.length() <= 80);
    }
}
