package battleship.judge;

import battleship.checker.Checker;
import battleship.format.Language;
import battleship.sandbox.Limits;
import battleship.sandbox.SandboxMode;
import org.jspecify.annotations.Nullable;

/**
 * How outputs are judged.
 *
 * @param rule null for the rule of the judge that each case comes from
 * @param language null to go by the answer file, or without one by the program
 */
public record JudgingOptions(
        Checker.@Nullable Rule rule,
        @Nullable Language language,
        Limits limits,
        SandboxMode sandboxMode,
        boolean failFast) {}
