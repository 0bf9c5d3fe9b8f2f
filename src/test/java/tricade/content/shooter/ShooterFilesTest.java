package tricade.content.shooter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tricade.blaster.stage.EnemyKind;
import tricade.blaster.stage.Power;
import tricade.blaster.stage.Stage;
import tricade.blaster.stage.StageType;
import tricade.content.ContentType;
import tricade.content.Pack;
import tricade.content.Parsed;
import tricade.core.Ids;
import tricade.core.Resources;
import tricade.invaders.waves.AlienKind;
import tricade.invaders.waves.PlanetType;
import tricade.store.pack.ShippedPacks;
import tricade.testing.Shooters;

/** The readers and writers of stages and worlds. */
class ShooterFilesTest {
  private static final Path MANUAL = Path.of("docs/stages-and-worlds.md");
  private static final String STAGE = Shooters.manualExample("stage");
  private static final String WORLD = Shooters.manualExample("waves");

  static List<Arguments> typings() {
    Map<String, UnaryOperator<String>> ways = new LinkedHashMap<>();
    ways.put("tabs", text -> eachLine(text, line -> line.replace(" ", "\t")));
    ways.put("capitals", text -> eachLine(text, line -> line.toUpperCase(Locale.ROOT)));
    ways.put("spaces round =", text -> text.replace("=", " = "));
    ways.put("decimal commas", text -> text.replaceAll("(\\d)\\.(\\d)", "$1,$2"));
    ways.put("a code fence", text -> "```text\n" + text + "```");
    ways.put("a quotation", text -> text.replaceAll("(?m)^", "> "));
    ways.put("Windows", text -> "\uFEFF" + text.replace("\n", " \r\n"));
    ways.put("no-break spaces", text -> text.replace(' ', '\u00A0'));
    ways.put("colons", text -> text.replaceAll("(?m)^(title|place|boss|checkpoint) ", "$1: "));
    ways.put("comments", text -> eachLine(text, line -> line + " # why"));
    List<Arguments> all = new ArrayList<>();
    ways.forEach((name, way) -> all.add(Arguments.of(Named.of(name, way))));
    return all;
  }

  /** Titles and the names of waves are the writer's own text, and stay as they are. */
  private static String eachLine(String text, UnaryOperator<String> change) {
    return text.lines()
        .map(line -> line.matches("(title|wave) .*|") ? line : change.apply(line))
        .collect(Collectors.joining("\n"));
  }

  private static <T> String canonical(Parsed<T> parsed) {
    return parsed.type().canonical(parsed.levelOrThrow());
  }

  @Test
  void theManualsExamplesHaveNoFindings() {
    assertThat(Shooters.findings(Shooters.stage(STAGE))).isEmpty();
    assertThat(Shooters.findings(Shooters.world(WORLD))).isEmpty();
    assertThat(Shooters.stage(STAGE).levelOrThrow().finalBoss().orElseThrow().id())
        .isEqualTo("crab");
    assertThat(Shooters.world(WORLD).levelOrThrow().waves()).hasSize(3);
  }

  @Test
  void theManualNamesEveryKindLookAndPlace() throws IOException {
    List<String> names = new ArrayList<>(Ids.all(EnemyKind.ALL));
    names.addAll(Ids.all(AlienKind.ALL));
    names.addAll(Ids.all(Power.ALL));
    names.addAll(StageType.STAGES.known().bosses().keySet());
    names.addAll(PlanetType.WORLDS.known().bosses().keySet());
    names.addAll(PlanetType.WORLDS.known().paths().keySet());
    StageType.PLACES.forEach(place -> names.add(place.name()));
    PlanetType.PLACES.forEach(place -> names.add(place.name()));

    assertThat(Files.readString(MANUAL))
        .contains(names.stream().map(name -> "`" + name + "`").toList());
  }

  @ParameterizedTest
  @MethodSource("typings")
  void aFileAsPeopleTypeItReadsLikeACleanOne(UnaryOperator<String> typed) {
    assertThat(canonical(Shooters.stage(typed.apply(STAGE))))
        .isEqualTo(canonical(Shooters.stage(STAGE)));
    assertThat(canonical(Shooters.world(typed.apply(WORLD))))
        .isEqualTo(canonical(Shooters.world(WORLD)));
  }

  @Test
  void everyShippedLevelIsWrittenAndReadBackTheSameAndHasNoFindings() {
    readsBack(StageType.STAGES);
    readsBack(PlanetType.WORLDS);
  }

  private static <T> void readsBack(ContentType<T> type) {
    for (Pack<T> pack : ShippedPacks.all(type)) {
      assertThat(pack.parsedLevels())
          .isNotEmpty()
          .allSatisfy(
              parsed -> {
                assertThat(Shooters.findings(parsed)).isEmpty();
                assertThat(Shooters.read(type, canonical(parsed)).level())
                    .isEqualTo(parsed.level());
              });
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      3 scuot 5 swoop                         | 1 | 'scout'
      3 scout 5 swop                          | 1 | 'swoop'
      3 scout 5 swoop sped=90                 | 1 | 'speed'
      3 scout 5 swoop cargo=bom               | 1 | 'bomb'
      3 scout 5 swoop speed=0                 | 1 | from 1 to 3000
      3 scout 5 swoop x=1,000                 | 1 | two ways
      3 scout~plase ocean                     | 2 | 'place'
      3 scout~song voyage-oceen               | 2 | 'voyage-ocean'
      3 scout~boss exavator                   | 2 | 'excavator'
      3 scout~checkpoint 99                   | 2 | before the last thing
      scout 3 swoop                           | 1 | seconds, kind, count and path
      13 3 scout                              | 1 | the kind comes before the count
      3 scout~[boss b                         | 2 | [boss iron_crab]
      3 scout~[boss Big Bob]                  | 2 | join its words
      format 2~3 scout                        | 1 | newer
      title Nothing                           | 1 | sends nothing
      3 scout~path a 1,1                      | 2 | two different points
      3 scout~attack a                        | 2 | [boss NAME]
      3 scout~[boss b]~attack a               | 2 | 'body'
      3 scout~[boss b]~body gate~attack a~phase b | 5 | from a
      """)
  void aMistakeInAStageIsToldWithItsLineAndTheNearestName(String text, int line, String cause) {
    assertThat(Shooters.findings(Shooters.stage(text.replace('~', '\n'))))
        .singleElement()
        .asString()
        .startsWith("a.stage:" + line + ": error: ")
        .contains(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      carb 8 row                 | 1 | 'crab'
      crab 8 rwo                 | 1 | 'row'
      crab 8 row enter=horizont  | 1 | 'horizon'
      crab 8~wave Empty          | 2 | no groups
      wave view=chaze~crab 8     | 1 | 'chase'
      crab 8~boss glaicer        | 2 | 'glacier'
      """)
  void aMistakeInAWorldIsToldWithItsLineAndTheNearestName(String text, int line, String cause) {
    assertThat(Shooters.findings(Shooters.world(text.replace('~', '\n'))))
        .singleElement()
        .asString()
        .startsWith("a.waves:" + line + ": error: ")
        .contains(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      stage | 3 scout 4 swoop~4 scout 3 down x=2000             | 2 | never come
      stage | 3 scout 4 swoop gap=0                             | 1 | overlap each other
      stage | 3 scout 4 swoop~3 wasp 4 swoop                    | 2 | overlap those of line 1
      stage | 3 scout 4 swoop~40 scout 4 swoop                  | 2 | silence
      stage | 3 wasp 4 swoop~checkpoint 4~7 scout 4 swoop       | 2 | under fire from line 1
      waves | crab 4 row x=3000                                 | 1 | never come
      waves | crab 4 row~squid 4 row                            | 2 | overlap those of line 1
      waves | crab 4 row~squid 4 row y=300 delay=30             | 2 | silence
      waves | crab 4~boss b~[boss b]~body drake~attack a~rain delay=2 | 6 | never acts
      waves | boss b~[boss b]~body drake~attack a~beam from = parts | 5 | has no parts
      stage | boss b~[boss b]~body gate~guns ring~attack a       | 4 | has no parts
      stage | boss b~[boss b]~body gate~attack a~attack c~phase a | 5 | never made
      stage | boss b~[boss b]~body gate~part y=-200~attack a     | 3 | above the screen
      stage | 3 scout 4 swoop~[boss b]~body gate~attack a        | 2 | never sent
      waves | crab 8 row y=600                                  | 1 | near the ships
      waves | wave Two dives 2~crab 8                           | 1 | key=value
      """)
  void aFaultOfDesignIsAWarning(String kind, String text, int line, String cause) {
    ContentType<?> type = kind.equals("stage") ? StageType.STAGES : PlanetType.WORLDS;

    assertThat(Shooters.findings(Shooters.read(type, text.replace('~', '\n'))))
        .singleElement()
        .asString()
        .contains(":" + line + ": warning: ", cause);
  }

  @Test
  void aLevelsOwnPathComesBeforeItsPacksAndThatBeforeAShippedOne() {
    ContentType.PackReader<Stage> reader =
        StageType.STAGES.reader(
            Map.of("paths.txt", "swoop 1,1 2,2\nlow 3,3 4,4".getBytes(StandardCharsets.UTF_8)));

    Definitions<?> used =
        reader
            .read(
                "a.stage",
                "1 scout 1 swoop\n2 scout 1 low\n3 scout 1 arch\npath low 5,5 6,6"
                    .getBytes(StandardCharsets.UTF_8))
            .levelOrThrow()
            .definitions();

    assertThat(used.path("swoop").text()).isEqualTo("swoop 1,1 2,2");
    assertThat(used.path("low").text()).isEqualTo("low 5,5 6,6");
    assertThat(used.path("arch")).isEqualTo(StageType.STAGES.known().path("arch"));
  }

  @Test
  void everySongThatAFileMayNameExists() {
    assertThat(Resources.entries("music/songs.txt"))
        .hasSizeGreaterThanOrEqualTo(17)
        .allMatch(song -> Resources.exists("music/" + song + ".song"));
  }
}
