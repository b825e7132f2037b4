package battleship.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.format.BadInputException;
import battleship.format.Format;
import battleship.format.Language;
import battleship.format.OutputWriter;
import battleship.format.Turn;
import battleship.rules.Outcome;
import battleship.rules.Setup;
import java.util.Arrays;
import java.util.List;

/** Takes down a game as it is played: the case as the judge would write it, and the answer in every language. */
final class Transcript implements OutputWriter {

    private record Voice(Language language, OutputWriter writer, StringBuilder text) {}

    private final Format format;
    private final Setup setup;
    private final List<Voice> voices;
    private final StringBuilder moves = new StringBuilder();
    private int count;

    Transcript(Format format, Setup setup) {
        this.format = format;
        this.setup = setup;
        this.voices = Arrays.stream(Language.values())
                .map(language -> new Voice(language, format.outputWriter(language), new StringBuilder()))
                .toList();
    }

    @Override
    public void begin(StringBuilder unused) {
        voices.forEach(voice -> voice.writer().begin(voice.text()));
    }

    @Override
    public void write(Turn turn, Outcome outcome, StringBuilder unused) throws BadInputException {
        for (Voice voice : voices) {
            voice.writer().write(turn, outcome, voice.text());
        }
        moves.append(format.textOf(turn.move())).append('\n').append(format.gapAfter(++count));
    }

    @Override
    public boolean isOver() {
        return voices.get(0).writer().isOver();
    }

    Format format() {
        return format;
    }

    boolean hasMoves() {
        return count > 0;
    }

    byte[] cleanInput() {
        return (format.heading(setup, count) + moves).getBytes(UTF_8);
    }

    byte[] answer(Language language) {
        return voices.stream()
                .filter(voice -> voice.language() == language)
                .findFirst()
                .orElseThrow()
                .text()
                .toString()
                .getBytes(UTF_8);
    }
}
