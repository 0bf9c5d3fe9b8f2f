package tricade.bricks.level.lbreakout;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Capsule;
import tricade.bricks.level.Cell;
import tricade.bricks.level.Layout;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.content.Pack;
import tricade.content.Problem;
import tricade.content.SetFormat;
import tricade.content.Spot;
import tricade.core.Resources;
import tricade.language.Message;
import tricade.store.Home;
import tricade.store.pack.Library;
import tricade.store.pack.PackExport;
import tricade.store.pack.PackImport;
import tricade.testing.Levels;

class SetTest {
  private static final String SET = Resources.text("sets/Fixture");

  private static Pack<Level> read(String text) {
    return SetReader.read(LevelType.LEVELS, "Fixture", text.getBytes(StandardCharsets.ISO_8859_1));
  }

  private static List<Layout> layouts(Pack<Level> pack) {
    return pack.levels().stream().map(Level::layout).toList();
  }

  @Test
  void everySymbolHasAKindOfItsOwnAndComesBackOnExport() {
    assertThat(SetSymbols.BRICKS.values()).hasSize(20).doesNotHaveDuplicates();
    assertThat(SetSymbols.BONUSES.values()).hasSize(29).doesNotHaveDuplicates();
    assertThat(SetWriter.write(read(SET))).isEqualTo(new SetFormat.Written(SET, List.of()));
  }

  /** The fingerprint is from the time when that brick was read as gold. */
  @Test
  void theirMetalIsSteelAndItsLevelsKeepTheirRecords() {
    Level first = read(SET).levels().get(0);
    assertThat(first.layout().bricks(brick -> brick == Brick.STEEL)).isNotEmpty();
    assertThat(LevelType.LEVELS.fingerprint(first))
        .isEqualTo("53c2d3eb-1467-3f9d-923a-6af054940e3a");
  }

  @Test
  void linesMeanWhatTheirPlaceSays() {
    Level second = read(SET).levels().get(1);
    assertThat(List.of(second.author(), second.name())).containsExactly("", "# 2");
    assertThat(second.layout().at(new Spot(0, 2))).isEqualTo(new Cell(null, Capsule.POINTS_2));
    assertThat(read(SET.replace("# 2", "Café")).levels().get(1).name()).isEqualTo("Café");
  }

  @Test
  void harmlessDifferencesGiveTheSameGridsWithoutAWord() {
    for (String text :
        List.of(
            SET.replace("\n", "\r\n"),
            "ï»¿" + SET,
            SET + "\n\n",
            SET.strip(),
            SET.substring(14),
            SET.replace("Level:", "Level: 7"),
            SET.replace("..d...", "  d   "),
            SET.replace("defghijk", "deFGHIJK"))) {
      assertThat(layouts(read(text))).isEqualTo(layouts(read(SET)));
      assertThat(read(text).parsedLevels()).allMatch(parsed -> parsed.problems().isEmpty());
    }
  }

  @Test
  void aDamagedSetKeepsItsGoodLevelsAndNamesWhatIsLost() {
    Pack<Level> shortRow = read(SET.replace("..d...........", "..d"));
    assertThat(shortRow.levels()).hasSize(2);
    assertThat(shortRow.errors())
        .containsExactly(
            "Fixture:48: error: expected a row of 14 cells but found '..d'; level 2 '# 2' is lost");
    assertThat(read(SET.substring(0, SET.length() - 30)).errors())
        .singleElement()
        .asString()
        .contains("ends inside a level; level 3");
    assertThat(read(SET.replace("Level:\n\n", "level\n\n")).errors())
        .containsExactly("Fixture:43: error: expected 'Level:'; 1 level lost");
  }

  @Test
  void unknownAndSurplusCellsAreReported() {
    assertThat(
            read(SET.replace("..d...........", "..dQ..........d")).parsedLevels().get(1).problems())
        .extracting(Problem::cause)
        .containsExactly(
            "unknown brick 'Q' in column 4 is left empty, like any others",
            "what stands beyond column 14 is left out, as in LBreakout");
  }

  @Test
  void exportListsWhatItApproximates() {
    SetFormat.Written written =
        SetWriter.write(
            Pack.of(
                LevelType.LEVELS,
                "Ours",
                List.of(Levels.of("name: Zoë/silver_hits: 3", "SCR/[capsules]/LB"))));
    assertThat(written.approximations())
        .map(Message::english)
        .containsExactly(
            "level 1 'Zoë': name as 'Zoe'; 13 columns as 14; silver as armour_3; cyan as blue; laser as gun; break left out");
    assertThat(written.text()).contains("Bricks:\ncgd...........\n", "Bonus:\np.............\n");
  }

  @Test
  void anInstalledSetIsListedAndImportsWithItsAuthors(@TempDir Path folder) {
    Home home = new Home(folder);
    Library.Entry<Level> installed =
        new Library<>(LevelType.LEVELS, home).entry("fixture").orElseThrow();
    assertThat(installed.origin()).isEqualTo(Library.Origin.INSTALLED);
    Path copy =
        PackImport.install(installed.path(), home, List.of(LevelType.LEVELS)).packs().get(0).path();
    PackExport.export(
        new Library<>(LevelType.LEVELS, home).entry(copy.toString()).orElseThrow(),
        folder.resolve("Again"));
    assertThat(folder.resolve("Again")).hasContent(SET);
  }
}
