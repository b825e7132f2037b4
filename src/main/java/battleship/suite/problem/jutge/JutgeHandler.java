package battleship.suite.problem.jutge;

import battleship.io.error.UserException;
import battleship.io.message.Escaper;
import battleship.io.yaml.Setting;
import battleship.io.yaml.Settings;
import battleship.program.process.Limits;
import battleship.suite.checker.Checker;
import battleship.suite.checker.ElasticChecker;
import battleship.suite.checker.EpsilonChecker;
import battleship.suite.problem.model.Comparing;
import battleship.suite.problem.model.Limit;
import battleship.suite.problem.model.PackagePath;
import battleship.suite.problem.model.Refusals;
import battleship.suite.problem.model.SourcedValue;
import battleship.suite.problem.model.ValidatorSource;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** A Jutge.org problem's {@code handler.yml}, which chooses its checker. */
public record JutgeHandler(PackagePath root, Settings settings) {
    public static final String NAME = "handler.yml";

    private static final String KNOWN = """
            handler source_modifier compilers checker presentation_error epsilon relative
            separator separator1 separator2 starting ending external_program external_timeout time_factor time_constant
            solution func_name invisible_main hide_html pylibs author continue_on_ee del_files""";

    private static final Duration EXTERNAL_TIMEOUT = Duration.ofSeconds(5);

    static JutgeHandler read(PackagePath root, Refusals refusals) throws UserException {
        Settings settings = refusals.read(root.resolve(NAME), KNOWN);
        refusals.check(() -> settings.oneOf("handler", "std"));
        return new JutgeHandler(root, settings);
    }

    Optional<SourcedValue<Comparing>> comparing() throws UserException {
        Setting checker = settings.get("checker").orElse(null);
        boolean tellsPresentation = settings.flag("presentation_error", true);
        String remark = tellsPresentation ? "" : ", without presentation errors";
        Comparing standard = new Comparing.ByRule(
                Checker.jutge(tellsPresentation ? Checker.Presentation.ERROR : Checker.Presentation.WRONG),
                "jutge" + remark);
        if (checker == null) {
            return settings.get("presentation_error").map(setting -> SourcedValue.by(setting, standard));
        }
        String name = "jutge " + checker.text();
        return Optional.of(SourcedValue.by(
                checker,
                switch (checker.text()) {
                    case "std" -> standard;
                    case "loosy" -> new Comparing.ByRule(Checker.jutge(Checker.Presentation.ACCEPTED), name);
                    case "elastic", "elastic1" ->
                        new Comparing.ByChecker(
                                new ElasticChecker(
                                        separator("separator", checker), Optional.empty(), tellsPresentation),
                                name + remark);
                    case "elastic2" ->
                        new Comparing.ByChecker(
                                new ElasticChecker(
                                        separator("separator1", checker),
                                        Optional.of(items(checker)),
                                        tellsPresentation),
                                name + remark);
                    case "epsilon" -> epsilon(checker);
                    case "external" -> new Comparing.ByProgram(external(checker), List.of());
                    default -> throw checker.unsupported(checker.text());
                }));
    }

    private ElasticChecker.Items items(Setting checker) throws UserException {
        return new ElasticChecker.Items(
                settings.require("starting", checker).text(),
                separator("separator2", checker),
                settings.require("ending", checker).text());
    }

    private String separator(String name, Setting checker) throws UserException {
        Setting separator = settings.require(name, checker);
        if (separator.text().isEmpty() || separator.text().contains("\\n")) {
            throw separator.refusal("expected some text; a line end is \"\\n\", in double quotes");
        }
        return separator.text();
    }

    private Comparing epsilon(Setting checker) throws UserException {
        Setting epsilon = settings.require("epsilon", checker);
        boolean relative = settings.flag("relative", false);
        if (relative && epsilon.number() >= 1) {
            throw epsilon.refusal("a relative one must be below 1");
        }
        return new Comparing.ByChecker(
                new EpsilonChecker(epsilon.number(), relative),
                "jutge epsilon " + epsilon.text() + (relative ? ", relative" : ""));
    }

    private ValidatorSource external(Setting checker) throws UserException {
        Setting program = settings.require("external_program", checker);
        String name = program.text();
        PackagePath file = root.entries().stream()
                .filter(entry -> name.equals(entry.name()) || name.equals("./" + entry.name()))
                .findFirst()
                .orElseThrow(() -> program.refusal("there is no " + Escaper.quoted(name) + " in " + root));
        Duration time = Duration.ofMillis(Limit.TIME.in(settings, "external_timeout", EXTERNAL_TIMEOUT.toMillis()));
        Limits usual = ValidatorSource.USUAL_LIMITS;
        return new ValidatorSource(
                file, ValidatorSource.Kind.JUTGE, new Limits(time, usual.memory(), usual.output()), false, false);
    }
}
