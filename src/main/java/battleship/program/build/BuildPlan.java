package battleship.program.build;

import battleship.program.language.ProgrammingLanguage;
import java.util.List;
import java.util.Map;

/**
 * How to make a program of a folder of files. Paths are relative to that folder, and are text so that they can travel.
 *
 * @param entry the file that it starts in
 * @param main which of that file's classes with a main method to start, from 0
 * @param className the class to start instead, with or without its package; often empty
 * @param sourceSets the sets of files to try compiling, in turn
 * @param data the files that each run finds in its working folder, by their paths there
 * @param renamed the names under which files were handed in, by those that a compiler wanted for them
 */
public record BuildPlan(
        ProgrammingLanguage language,
        String entry,
        int main,
        String className,
        List<List<String>> sourceSets,
        List<String> includeFolders,
        Map<String, String> data,
        Map<String, String> renamed) {

    public BuildPlan in(ProgrammingLanguage other) {
        return new BuildPlan(other, entry, main, className, sourceSets, includeFolders, data, renamed);
    }

    static BuildPlan ofFile(ProgrammingLanguage language, String file) {
        return new BuildPlan(language, file, 0, "", List.of(List.of(file)), List.of(), Map.of(), Map.of());
    }
}
