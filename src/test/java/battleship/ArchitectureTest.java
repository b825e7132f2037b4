package battleship;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.format.Format;
import battleship.format.GameState;
import battleship.format.registry.Formats;
import battleship.rules.Board;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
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

    @Test
    void packagesUseOnlyThoseBelowThem() {
        var layers = layeredArchitecture().consideringOnlyDependenciesInLayers();
        for (String name :
                "rules text format cases terminal engine run explain contain program judge author exam hunt load cluster report cli"
                        .split(" ", -1)) {
            layers = layers.layer(name).definedBy("battleship." + name + "..");
        }
        layers.whereLayer("rules")
                .mayNotAccessAnyLayer()
                .whereLayer("text")
                .mayNotAccessAnyLayer()
                .whereLayer("format")
                .mayOnlyAccessLayers("rules", "text")
                .whereLayer("cases")
                .mayOnlyAccessLayers("text")
                .whereLayer("terminal")
                .mayOnlyAccessLayers("text")
                .whereLayer("engine")
                .mayOnlyAccessLayers("rules", "text", "format", "cases")
                .whereLayer("explain")
                .mayOnlyAccessLayers("rules", "format")
                .whereLayer("load")
                .mayOnlyAccessLayers("rules", "text", "format", "engine")
                .whereLayer("contain")
                .mayOnlyAccessLayers("cases")
                .whereLayer("exam")
                .mayOnlyBeAccessedByLayers("hunt", "cluster", "cli")
                .whereLayer("cluster")
                .mayOnlyBeAccessedByLayers("cli")
                .whereLayer("report")
                .mayOnlyBeAccessedByLayers("cli")
                .whereLayer("cli")
                .mayNotBeAccessedByAnyLayer()
                .ensureAllClassesAreContainedInArchitecture()
                .check(PRODUCT);
    }

    @Test
    void onlyTheEngineAndTheClusterKnowAkka() {
        noClasses()
                .that()
                .resideOutsideOfPackages("battleship.engine", "battleship.cluster")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("akka..", "scala..")
                .check(PRODUCT);
    }

    @Test
    void noCommandPlaysAroundTheActors() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "battleship.run",
                        "battleship.judge",
                        "battleship.exam",
                        "battleship.load",
                        "battleship.cluster",
                        "battleship.cli")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Board.class, GameState.class)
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
    void everyPackageIsNullMarked() {
        assertThat(PRODUCT).isNotEmpty().allMatch(type -> type.getPackage().isAnnotatedWith(NullMarked.class));
    }
}
