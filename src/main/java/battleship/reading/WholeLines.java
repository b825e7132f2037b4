package battleship.reading;

import battleship.format.ExactLines;
import battleship.format.Format;
import battleship.format.Language;
import battleship.format.Statement;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the lines that are word for word the exercise's own, but for a last full stop. Nothing about them needs to be guessed, whatever the wording. */
final class WholeLines {
    private final Map<Language, ExactLines> byLanguage = new EnumMap<>(Language.class);

    WholeLines(Format format) {
        format.wordings().forEach((language, wording) -> byLanguage.put(language, new ExactLines(wording)));
    }

    List<Claim> in(String text) {
        List<Claim> claims = new ArrayList<>();
        Map<String, Optional<Claim>> seen = new HashMap<>();
        for (int from = 0, to; from < text.length(); from = to + 1) {
            to = text.indexOf('\n', from);
            to = to < 0 ? text.length() : to;
            String whole = text.substring(from, to);
            int start = to - whole.stripLeading().length();
            seen.computeIfAbsent(whole.strip(), line -> read(line).or(() -> read(line.replaceFirst("[.!]$", ""))))
                    .ifPresent(claim ->
                            claims.add(new Claim(claim.statement(), claim.language(), start, start + claim.end())));
        }
        return claims;
    }

    private Optional<Claim> read(String line) {
        for (Map.Entry<Language, ExactLines> lines : byLanguage.entrySet()) {
            List<Statement> stated = lines.getValue().read(line);
            if (stated.size() == 1) {
                return Optional.of(new Claim(stated.get(0), lines.getKey(), 0, line.length()));
            }
        }
        return Optional.empty();
    }
}
