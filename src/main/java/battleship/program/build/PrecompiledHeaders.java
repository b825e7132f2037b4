package battleship.program.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.io.file.AtomicFile;
import battleship.io.file.TempFiles;
import battleship.io.text.Text;
import battleship.program.language.ProgrammingLanguage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The system headers that C++ programs begin with, each compiled once for all of them. Only a header that is the first thing in every
 * source is used, so having it in front changes no program's meaning. Safe for several threads.
 */
final class PrecompiledHeaders {
    /** Making one takes about as long as three programs gain by it. */
    private static final int USES_BEFORE_MAKING = 3;

    /** One may take over 100 MB, which must not be missed by the programs. */
    private static final long ROOM_TO_SPARE = 1L << 30;

    private static final String TRIGRAPH = "??/";
    private static final String FILE = "first.h";
    private static final int READ_BYTES = 8 << 10;

    /** A backslash could join a comment to the next line, and so could {@link #TRIGRAPH}. */
    private static final Pattern FIRST_INCLUDE = Pattern.compile(
            "(?:\\s++|//[^\\\\\\r\\n]*+[\\r\\n]|/\\*[^\\\\]*?\\*/){0,200}+#[ \\t]*include[ \\t]*(<[a-z_]+>|<bits/stdc\\+\\+\\.h>)");

    interface Compiler {
        /** Runs the command on the plan's one file, and says whether it succeeded. */
        boolean tryToCompile(String command, BuildPlan plan, Path folder) throws IOException;
    }

    private record Header(ProgrammingLanguage language, String name) {}

    private final Compiler compiler;
    private final Map<Header, Integer> uses = new ConcurrentHashMap<>();
    private final Map<Header, Path> ready = new ConcurrentHashMap<>();

    PrecompiledHeaders(Compiler compiler) {
        this.compiler = compiler;
    }

    /** A file to include before each of the plan's likeliest sources, in a folder of its own. Nobody waits while another makes it. */
    Optional<Path> readyFor(BuildPlan plan, Path folder) throws IOException {
        Optional<Header> header = plan.language().precompile().isEmpty() ? Optional.empty() : firstOf(plan, folder);
        if (header.isPresent()
                && uses.merge(header.get(), 1, Integer::sum) == USES_BEFORE_MAKING
                && TempFiles.parent().toFile().getUsableSpace() > ROOM_TO_SPARE) {
            make(header.get());
        }
        return header.map(ready::get);
    }

    private static Optional<Header> firstOf(BuildPlan plan, Path folder) throws IOException {
        Set<String> names = new HashSet<>();
        for (String source : plan.sourceSets().get(0)) {
            Matcher first = FIRST_INCLUDE.matcher(Text.opening(folder.resolve(source), READ_BYTES));
            names.add(first.lookingAt() && !first.group().contains(TRIGRAPH) ? first.group(1) : "");
        }
        return names.stream()
                .filter(name -> names.size() == 1 && !name.isEmpty())
                .map(name -> new Header(plan.language(), name))
                .findFirst();
    }

    /** No file of a student's is in sight while it is made. */
    private void make(Header header) throws IOException {
        Path folder = TempFiles.folder();
        AtomicFile.write(folder.resolve(FILE), ("#include " + header.name() + "\n").getBytes(UTF_8));
        if (compiler.tryToCompile(header.language().precompile(), BuildPlan.ofFile(header.language(), FILE), folder)) {
            ready.put(header, folder.resolve(FILE));
        }
    }
}
