package battleship.program;

import battleship.contain.Executables;
import battleship.contain.Launch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** C and C++: all source files are compiled together. */
record CFamily(List<String> extensions, List<String> compilers, String standard) implements Toolchain {

    static final CFamily C = new CFamily(List.of(".c"), List.of("gcc", "clang", "cc"), "-std=gnu17");
    static final CFamily CPP =
            new CFamily(List.of(".cc", ".cpp", ".cxx", ".c++"), List.of("g++", "clang++", "c++"), "-std=gnu++20");

    private static final String BINARY = ".program";

    @Override
    public boolean recognises(Workshop workshop) {
        return !sources(workshop).isEmpty();
    }

    @Override
    public Launch build(Workshop workshop, Compiler compiler, long memory) throws IOException, Unbuildable {
        Path tool = Executables.find(compilers.toArray(String[]::new))
                .orElseThrow(() -> new MissingTool(compilers.get(0), compilers.get(0)));
        String language = equals(C) ? "c" : "c++";
        List<String> arguments = new ArrayList<>(List.of(standard, "-O2", "-w", "-o", BINARY, "-x", language));
        arguments.addAll(Workshop.arguments(sources(workshop)));
        arguments.add("-lm");
        compiler.run(tool, arguments);
        List<Path> readable = new ArrayList<>(Executables.installation(tool));
        readable.add(workshop.folder());
        return new Launch(List.of(workshop.folder().resolve(BINARY).toString()), readable);
    }

    private List<Path> sources(Workshop workshop) {
        return workshop.withExtension(extensions);
    }
}
