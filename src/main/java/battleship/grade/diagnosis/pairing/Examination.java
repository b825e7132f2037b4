package battleship.grade.diagnosis.pairing;

import battleship.game.format.Format;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** All of one program's outputs in one format, each paired with its answer. */
public record Examination(List<ReadRun> runs, OwnWords words, List<Pairing> pairings) {
    public Examination(List<ReadRun> runs, OwnWords words) {
        this(
                runs,
                words,
                Pairing.all(runs.stream()
                        .map(read -> new Statements(read, words, read.run.due))
                        .toList()));
    }

    /** One output is too little to learn words from. */
    public static Examination ofOne(ReadRun read) {
        return new Examination(List.of(read), OwnWords.of(Map.of(), List.of(read)));
    }

    public Examination with(List<ReadRun> more) {
        return more.isEmpty()
                ? this
                : new Examination(Stream.concat(runs.stream(), more.stream()).toList(), words);
    }

    public Format format() {
        return runs.get(0).run.format();
    }

    /** Those of the runs that count and that failed. */
    public List<Pairing> failed() {
        return pairings.stream()
                .filter(one -> one.run().counts && !one.run().passed)
                .toList();
    }
}
