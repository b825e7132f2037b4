package battleship.diagnosis;

import battleship.format.AnswerLine;
import battleship.format.Format;
import battleship.format.Statement;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** All of one program's outputs in one format, each paired with its answer. */
final class Examination {
    final List<ReadRun> runs;
    final OwnWords words;
    final List<Pairing> pairings;

    Examination(List<ReadRun> runs, OwnWords words) {
        this.runs = runs;
        this.words = words;
        this.pairings = Pairing.all(runs, words);
    }

    /** One output is too little to learn words from. */
    static Examination ofOne(ReadRun read) {
        return new Examination(List.of(read), OwnWords.of(Map.of(), List.of(read)));
    }

    Examination with(List<ReadRun> more) {
        return more.isEmpty()
                ? this
                : new Examination(Stream.concat(runs.stream(), more.stream()).toList(), words);
    }

    Format format() {
        return runs.get(0).run.format();
    }

    /** Those of the runs that count and that failed. */
    List<Pairing> failed() {
        return pairings.stream()
                .filter(one -> one.run().counts && !one.run().passed)
                .toList();
    }

    /** How many lines of some sort are due in the runs that count. */
    long countDue(Predicate<Statement> sort) {
        return runs.stream()
                .filter(read -> read.run.counts)
                .flatMap(read -> read.run.due.stream())
                .map(AnswerLine::statement)
                .filter(sort)
                .count();
    }

    /** Whether every output that counts was paired to its end. */
    boolean isWhole() {
        return failed().stream().allMatch(one -> one.stop == null || one.stop.piece() == Pairing.NONE);
    }
}
