package battleship;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.game.format.Format;
import battleship.game.format.registry.Formats;
import battleship.game.play.GameState;
import battleship.game.rules.Board;
import battleship.grade.verdict.Judgement;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.locks.Lock;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(place -> !place.contains("test-classes"))
            .importPackages("battleship");

    @Test
    void packagesHaveNoCycles() {
        slices().matching("battleship.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    /** The table has a row for every area, and an area uses only those in the rows below it. */
    @Test
    void everyAreaUsesOnlyThoseBelowItOnTheArchitecturePage() throws IOException {
        String page = Files.readString(Path.of("docs/architecture.md"));
        List<String> areas = Pattern.compile("(?m)^\\| `([a-z]+)` \\|")
                .matcher(page.substring(page.indexOf("## The areas")).split("\n## ", -1)[0])
                .results()
                .map(row -> row.group(1))
                .toList();

        assertThat(PRODUCT.stream().map(ArchitectureTest::areaOf).distinct())
                .containsExactlyInAnyOrderElementsOf(areas);
        for (int row = 1; row < areas.size(); row++) {
            noClasses()
                    .that()
                    .resideInAPackage("battleship." + areas.get(row) + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(areas.stream()
                            .limit(row)
                            .map(above -> "battleship." + above + "..")
                            .toArray(String[]::new))
                    .check(PRODUCT);
        }
    }

    @Test
    void everyClassThatTheArchitecturePageNamesExists() throws IOException {
        String page = Files.readString(Path.of("docs/architecture.md"));
        Stream<String> named =
                Pattern.compile("`([A-Z][a-z]\\w+)[`.]").matcher(page).results().map(name -> name.group(1));

        assertThat(named.filter(name -> !name.matches(".*(Test|IT)|NaiveModel")))
                .isSubsetOf(PRODUCT.stream().map(JavaClass::getSimpleName).toList());
    }

    @Test
    void theFourActorsStandAloneInTheirPackage() {
        assertThat(files().filter(type -> type.getPackageName().equals("battleship.engine"))
                        .map(JavaClass::getSimpleName))
                .containsExactlyInAnyOrder("Dispatcher", "GameActor", "BoardActor", "Collector");
    }

    @Test
    void everyPackageFitsOnAScreen() {
        assertThat(files().collect(Collectors.groupingBy(JavaClass::getPackageName, Collectors.counting())))
                .allSatisfy((name, count) -> assertThat(count).as(name).isLessThanOrEqualTo(20));
    }

    @Test
    void onlyThePackagesWithActorsKnowAkka() {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "battleship.engine..",
                        "battleship.program.scheduler",
                        "battleship.load..",
                        "battleship.cluster..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("akka..", "scala..")
                .check(PRODUCT);
    }

    @Test
    void actorsAndTheClusterHaveNoSynchronizedMethodsLocksOrQueuesOfTheirOwn() {
        assertThat(PRODUCT)
                .filteredOn(type ->
                        type.getPackageName().matches("battleship\\.(engine|program\\.scheduler|cluster|grade)\\b.*"))
                .isNotEmpty()
                .allSatisfy(type -> assertThat(type.getMethods())
                        .noneMatch(method -> method.getModifiers().toString().contains("SYNCHRONIZED")));
        noClasses()
                .that()
                .resideInAnyPackage(
                        "battleship.engine..",
                        "battleship.program.scheduler",
                        "battleship.cluster..",
                        "battleship.grade..")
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
                        "battleship.answer..",
                        "battleship.grade.referee",
                        "battleship.load..",
                        "battleship.cluster..",
                        "battleship.cli..")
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
                .haveNameMatching(".*\\.(reading|proof)\\..*|.*\\.pairing\\.(?!Witness|Confusion).*")
                .check(PRODUCT);
    }

    @Test
    void onlyGradingDecidesVerdicts() {
        noClasses()
                .that()
                .resideOutsideOfPackage("battleship.grade..")
                .should()
                .callConstructorWhere(describe(
                        "makes a judgement", call -> call.getTargetOwner().isEquivalentTo(Judgement.class)))
                .check(PRODUCT);
    }

    @Test
    void onlyTheCommandLineTouchesTheProcess() {
        noClasses()
                .that()
                .resideOutsideOfPackage("battleship.cli..")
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
        assertThat(files().map(JavaClass::getSimpleName)).doesNotHaveDuplicates();
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(PRODUCT).isNotEmpty().allMatch(type -> type.getPackage().isAnnotatedWith(NullMarked.class));
    }

    private static Stream<JavaClass> files() {
        return PRODUCT.stream()
                .filter(type -> type.isTopLevelClass() && !type.getName().endsWith("package-info"));
    }

    private static String areaOf(JavaClass type) {
        return type.getPackageName().split("\\.", -1)[1];
    }
}
