package battleship.submission;

import battleship.sandbox.Executables;
import battleship.sandbox.ProcessSpec;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** C and C++: all source files are compiled together. */
record CToolchain(List<String> extensions, List<String> compilers, String standard) implements Toolchain {

    static final CToolchain C = new CToolchain(List.of(".c"), List.of("gcc", "clang", "cc"), "-std=gnu17");
    static final CToolchain CPP =
            new CToolchain(List.of(".cc", ".cpp", ".cxx", ".c++"), List.of("g++", "clang++", "c++"), "-std=gnu++20");

    private static final String BINARY = ".program";

    @Override
    public boolean recognises(BuildDirectory directory) {
        return !sources(directory).isEmpty();
    }

    @Override
    public ProcessSpec build(BuildDirectory directory, Compiler compiler, long memory)
            throws IOException, CompileException {
        Path tool = Executables.find(compilers.toArray(String[]::new))
                .orElseThrow(() -> new MissingToolException(compilers.get(0), compilers.get(0)));
        String language = equals(C) ? "c" : "c++";
        List<String> arguments = new ArrayList<>(List.of(standard, "-O2", "-w", "-o", BINARY, "-x", language));
        arguments.addAll(BuildDirectory.arguments(sources(directory)));
        arguments.add("-lm");
        compiler.run(tool, arguments);
        return directory.processSpec(
                List.of(directory.folder().resolve(BINARY).toString()), Executables.installation(tool));
    }

    private List<Path> sources(BuildDirectory directory) {
        return directory.withExtension(extensions);
    }
}
