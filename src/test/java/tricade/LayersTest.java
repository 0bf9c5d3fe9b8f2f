package tricade;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaFieldAccess;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Capsule;
import tricade.bricks.level.DuelRules;
import tricade.core.World;
import tricade.testing.TestGames;

class LayersTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("tricade");
  private static final List<String> GAMES = TestGames.ids();
  private static final List<List<String>> LAYERS =
      List.of(
          List.of("language"),
          List.of("core"),
          List.of("content", "console", "shipped"),
          List.of("bricks.level", "blaster.stage", "invaders.waves"),
          List.of("blaster.mode"),
          Stream.concat(Stream.of("store"), GAMES.stream()).toList(),
          List.of("gfx", "raster", "audio", "input", "desktop"),
          List.of("ui", "play"),
          List.of("screen"),
          GAMES.stream().map(game -> game + ".*").toList(),
          List.of("editor", "window"),
          List.of("arcade"),
          List.of("bench"),
          List.of("cli"),
          List.of("app"));
  private static final String[] RULES =
      Stream.concat(
              Stream.of(
                  "language",
                  "core",
                  "content..",
                  "console",
                  "shipped",
                  "bricks.level..",
                  "bricks.ascent",
                  "bricks.bot",
                  "bricks.duel",
                  "blaster.stage",
                  "blaster.mode",
                  "invaders.waves",
                  "invaders.onslaught"),
              GAMES.stream())
          .map(name -> "tricade." + name)
          .toArray(String[]::new);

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
          .resideOutsideOfPackages(
              "tricade." + game + "..", "tricade.app..", "tricade.editor..", "tricade.cli")
          .should()
          .dependOnClassesThat()
          .resideInAPackage("tricade." + game + "..")
          .check(CLASSES);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"core", "content", "console", "store", "input", "ui", "play", "screen", "window"})
  void sharedCodeNamesNoGame(String folder) throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/main/java/tricade", folder))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertThat(Files.readString(file))
            .as("%s", file)
            .doesNotContain(
                GAMES.stream()
                    .flatMap(
                        game ->
                            Stream.of(
                                '"' + game,
                                Character.toUpperCase(game.charAt(0)) + game.substring(1)))
                    .toList());
      }
    }
  }

  @Test
  void packagesFormNoCycle() {
    SlicesRuleDefinition.slices().matching("tricade.(**)").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void everyPackageSaysWhatItIsFor() {
    assertThat(CLASSES.stream().map(JavaClass::getPackageName).distinct())
        .allSatisfy(
            name ->
                assertThat(
                        Stream.of("src", "editor/src")
                            .map(
                                root ->
                                    Path.of(
                                        root,
                                        "main/java",
                                        name.replace('.', '/'),
                                        "package-info.java")))
                    .anyMatch(Files::exists));
  }

  /**
   * WorldCommands only parses, and hands its tasks to the session alone. The bot's trial of a level
   * is no run: it has a world of its own, which nobody sees.
   */
  @Test
  void onlyASessionChangesAWorld() {
    assertThat(
            CLASSES.stream()
                .flatMap(type -> type.getAccessesFromSelf().stream())
                .filter(
                    access ->
                        access.getTargetOwner().isAssignableTo(World.class)
                            && !(access instanceof JavaFieldAccess)
                            && Set.of("tick", "commands", "offers", "variables")
                                .contains(access.getName()))
                .map(access -> access.getOriginOwner().getSimpleName()))
        .filteredOn(name -> !name.equals("World"))
        .containsOnly(
            "Session",
            "WorldCommands",
            "BotTrial",
            "DuelTrial",
            "StageRehearsal",
            "WorldRehearsal");
  }

  @Test
  void rulesAskWhatAKindDoesAndNotWhichItIs() {
    assertThat(
            CLASSES
                .that(
                    JavaClass.Predicates.resideInAnyPackage(
                        "tricade.bricks", "tricade.bricks.bot", "tricade.bricks.level"))
                .stream()
                .flatMap(type -> type.getFieldAccessesFromSelf().stream())
                .filter(
                    access ->
                        access.getTargetOwner().isEquivalentTo(Brick.class)
                            || access.getTargetOwner().isEquivalentTo(Capsule.class))
                .filter(access -> !access.getOriginOwner().isEquivalentTo(DuelRules.class))
                .filter(
                    access ->
                        access.getTarget().getRawType().equals(access.getTargetOwner())
                            && !access.getOriginOwner().equals(access.getTargetOwner()))
                .map(access -> access.getOriginOwner().getSimpleName() + " " + access.getName()))
        .as("those that only make or name one")
        .containsOnly(
            "Seekers SEEKER",
            "Exit BREAK",
            "BricksConsole BREAK",
            "Layout STEEL",
            "Layout GOLD",
            "Golem EXPLOSIVE",
            "Idol CYAN",
            "Idol YELLOW",
            "BossKind DRAG",
            "BossKind REDUCE");
  }

  @Test
  void lowLayersKnowNothingOfScreenSoundOrClock() {
    noClasses()
        .that()
        .resideInAnyPackage(RULES)
        .or()
        .resideInAPackage("tricade.store..")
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
    String inner = names.size() > 2 ? names.get(1) + "." + names.get(2) : "";
    if (LAYERS.stream().anyMatch(layer -> layer.contains(inner))) {
      return inner;
    }
    return names.get(1) + (GAMES.contains(names.get(1)) && names.size() > 2 ? ".*" : "");
  }

  private static int layer(JavaClass type) {
    return IntStream.range(0, LAYERS.size())
        .filter(i -> LAYERS.get(i).contains(part(type)))
        .findFirst()
        .orElse(-1);
  }
}
