package tricade;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LayersTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("tricade");
  private static final List<String> GAMES = List.of("bricks", "invaders", "blaster");
  private static final List<List<String>> LAYERS =
      List.of(
          List.of("core"),
          List.of("level", "console"),
          List.of("store", "bricks", "invaders", "blaster"),
          List.of("gfx", "raster", "audio", "input"),
          List.of("screen"),
          List.of("bricks.view", "invaders.view", "blaster.view"),
          List.of("editor"),
          List.of("app"));
  private static final String[] RULES = {
    "tricade.core",
    "tricade.level..",
    "tricade.console",
    "tricade.bricks",
    "tricade.invaders",
    "tricade.blaster"
  };

  @Test
  void importsPointOnlyDownwards() {
    for (JavaClass from : CLASSES) {
      assertThat(layer(from)).as("layer of %s", from).isNotNegative();
      from.getDirectDependenciesFromSelf()
          .forEach(
              dependency -> {
                JavaClass to = dependency.getTargetClass().getBaseComponentType();
                if (to.getName().startsWith("tricade.") && !part(to).equals(part(from))) {
                  assertThat(layer(to)).as(dependency.getDescription()).isLessThan(layer(from));
                }
              });
    }
  }

  @Test
  void gamesAreKnownOnlyToThemselvesAndTheWiring() {
    for (String game : GAMES) {
      noClasses()
          .that()
          .resideOutsideOfPackages("tricade." + game + "..", "tricade.app..", "tricade.editor..")
          .should()
          .dependOnClassesThat()
          .resideInAPackage("tricade." + game + "..")
          .check(CLASSES);
    }
  }

  @Test
  void sharedScreensNameNoGame() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/main/java/tricade/screen"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertThat(Files.readString(file))
            .as("%s", file)
            .doesNotContainIgnoringCase(GAMES.toArray(String[]::new));
      }
    }
  }

  @Test
  void lowLayersKnowNothingOfScreenSoundOrClock() {
    noClasses()
        .that()
        .resideInAnyPackage(RULES)
        .or()
        .resideInAPackage("tricade.store")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.awt..", "javax..", "java.time..")
        .orShould()
        .callMethod(System.class, "nanoTime")
        .orShould()
        .callMethod(System.class, "currentTimeMillis")
        .check(CLASSES);
  }

  @Test
  void rulesUseOnlyRepeatableMaths() {
    noClasses()
        .that()
        .resideInAnyPackage(RULES)
        .should()
        .dependOnClassesThat()
        .areAssignableTo(Random.class)
        .check(CLASSES);
    for (JavaClass type : CLASSES.that(JavaClass.Predicates.resideInAnyPackage(RULES))) {
      assertThat(type.getMethodCallsFromSelf())
          .filteredOn(call -> call.getTargetOwner().isEquivalentTo(Math.class))
          .noneMatch(
              call ->
                  Set.of("sin", "cos", "tan", "atan2", "pow", "exp", "log", "hypot", "random")
                      .contains(call.getName()));
    }
  }

  private static String part(JavaClass type) {
    List<String> names = List.of(type.getPackageName().split("\\.", -1));
    return names.get(1) + (names.contains("view") ? ".view" : "");
  }

  private static int layer(JavaClass type) {
    return IntStream.range(0, LAYERS.size())
        .filter(i -> LAYERS.get(i).contains(part(type)))
        .findFirst()
        .orElse(-1);
  }
}
