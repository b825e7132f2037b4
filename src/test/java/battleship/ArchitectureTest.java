package battleship;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.format.Format;
import battleship.format.GameState;
import battleship.format.registry.Formats;
import battleship.judge.Judgement;
import battleship.rules.Board;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.locks.Lock;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("battleship");

    @Test
    void packagesHaveNoCycles() {
        slices().matching("battleship.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    /** The table has a row for every package, and its last column is all that the package uses. */
    @Test
    void everyPackageUsesWhatTheArchitecturePageSays() throws IOException {
        Map<String, Set<String>> documented = new TreeMap<>();
        String page = Files.readString(Path.of("docs/architecture.md"));
        Pattern.compile("(?m)^\\| `([a-z]+)` \\|.*\\| (.*) \\|$")
                .matcher(page.substring(page.indexOf("## Packages")))
                .results()
                .forEach(row -> documented.put(
                        row.group(1),
                        Pattern.compile("`(\\w+)`")
                                .matcher(row.group(2))
                                .results()
                                .map(name -> name.group(1))
                                .collect(Collectors.toCollection(TreeSet::new))));
        Map<String, Set<String>> actual = new TreeMap<>();
        for (JavaClass type : PRODUCT) {
            Set<String> used = actual.computeIfAbsent(topPackageOf(type), name -> new TreeSet<>());
            type.getDirectDependenciesFromSelf().stream()
                    .map(dependency -> dependency.getTargetClass().getBaseComponentType())
                    .filter(target -> target.getPackageName().startsWith("battleship."))
                    .map(ArchitectureTest::topPackageOf)
                    .filter(name -> !name.equals(topPackageOf(type)))
                    .forEach(used::add);
        }
        // Everything may use these two, and the command line may use everything.
        actual.forEach((name, used) -> used.removeIf(
                other -> name.equals("cli") || other.equals("rules") || (other.equals("io") && !name.equals("rules"))));

        assertThat(actual).isEqualTo(documented);
    }

    @Test
    void onlyThePackagesWithActorsKnowAkka() {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "battleship.engine", "battleship.scheduler", "battleship.load", "battleship.cluster")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("akka..", "scala..")
                .check(PRODUCT);
    }

    @Test
    void actorsAndTheClusterHaveNoSynchronizedMethodsLocksOrQueuesOfTheirOwn() {
        assertThat(PRODUCT)
                .filteredOn(type -> type.getPackageName().matches("battleship\\.(engine|scheduler|cluster|judge)"))
                .isNotEmpty()
                .allSatisfy(type -> assertThat(type.getMethods())
                        .noneMatch(method -> method.getModifiers().toString().contains("SYNCHRONIZED")));
        noClasses()
                .that()
                .resideInAnyPackage(
                        "battleship.engine", "battleship.scheduler", "battleship.cluster", "battleship.judge")
                .should()
                .dependOnClassesThat()
                .areAssignableTo(assignableTo(BlockingQueue.class).or(assignableTo(Lock.class)))
                .check(PRODUCT);
    }

    @Test
    void commandsLeaveTheBoardsToTheActorsAndTheStepper() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "battleship.referee",
                        "battleship.judge",
                        "battleship.load",
                        "battleship.cluster",
                        "battleship.cli")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Board.class, GameState.class)
                .check(PRODUCT);
    }

    @Test
    void theVerifierSharesNoCodeWithWhatItChecks() {
        noClasses()
                .that()
                .haveNameMatching(".*\\.Verifier(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "battleship\\.(reading\\..*|diagnosis\\.(Pair|Pairing|Gap|Shape|OwnWords|ReadRun|Examination))")
                .check(PRODUCT);
    }

    @Test
    void onlyTheJudgeDecidesVerdicts() {
        noClasses()
                .that()
                .resideOutsideOfPackage("battleship.judge")
                .should()
                .callConstructorWhere(describe(
                        "makes a judgement", call -> call.getTargetOwner().isEquivalentTo(Judgement.class)))
                .check(PRODUCT);
    }

    @Test
    void onlyTheCommandLineTouchesTheProcess() {
        noClasses()
                .that()
                .resideOutsideOfPackage("battleship.cli")
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .orShould()
                .accessField(System.class, "in")
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .check(PRODUCT);
    }

    @Test
    void onlyTheRegistryNamesAFormat() {
        for (Format format : Formats.ALL) {
            String own = format.getClass().getPackageName();
            noClasses()
                    .that()
                    .resideOutsideOfPackages(own, Formats.class.getPackageName())
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(own)
                    .check(PRODUCT);
        }
    }

    @Test
    void noTwoFilesShareAName() {
        assertThat(PRODUCT)
                .filteredOn(type -> type.isTopLevelClass() && !type.getName().endsWith("package-info"))
                .extracting(JavaClass::getSimpleName)
                .doesNotHaveDuplicates();
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(PRODUCT).isNotEmpty().allMatch(type -> type.getPackage().isAnnotatedWith(NullMarked.class));
    }

    private static String topPackageOf(JavaClass type) {
        return type.getPackageName().split("\\.", -1)[1];
    }
}
