package tricade.bricks.level;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tricade.bricks.level.text.LevelReader;
import tricade.bricks.level.text.LevelWriter;
import tricade.content.Parsed;
import tricade.content.Spot;
import tricade.language.Message;
import tricade.testing.Levels;

class LevelReaderTest {
  private static final String SAMPLE =
      "format: 1\nname: Café\nauthor: Ada\ncolumns: 8\n\n[bricks]\n........\nSSSS..SS\nR.X.....\n\n[capsules]\n........\n..E....>\n";
  private static final String CANONICAL =
      LevelWriter.canonical(LevelReader.read("a", SAMPLE).levelOrThrow());

  @Test
  void readsEveryPartOfALevel() {
    Level level = LevelReader.read("a", SAMPLE).levelOrThrow();
    assertThat(level.name()).isEqualTo("Café");
    assertThat(level.layout().columns()).isEqualTo(8);
    assertThat(level.layout().brickCount()).isEqualTo(8);
    assertThat(level.layout().at(new Spot(2, 1)))
        .isEqualTo(new Cell(Brick.SILVER, Capsule.ENLARGE));
    assertThat(level.layout().at(new Spot(2, 2))).isEqualTo(new Cell(Brick.GOLD, null));
  }

  static List<String> typings() {
    return List.of(
        SAMPLE.replace("name", "NAME").replace("[bricks]", "[ Bricks ]").replace("SSSS", "ssss"),
        SAMPLE.replace(": ", " = "),
        SAMPLE.replace("\n", "\r\n"),
        SAMPLE.replace("\n", "\r"),
        SAMPLE.replace("\n", " \t\n  "),
        SAMPLE.replace(": ", ":\u00a0"),
        SAMPLE.strip(),
        SAMPLE.replace("columns: 8", "columns: \"8\" # narrow"),
        "My best level: the first\n\n" + SAMPLE,
        "# a, comment\n" + SAMPLE.replace("SSSS..SS", "# row two; silver\nSSSS..SS"),
        SAMPLE.replace("R.X.....", "R.X").replace("........", "."),
        SAMPLE.replace("R.X.....", "R.X…"),
        SAMPLE.replace("SSSS..SS", "S S S S . . S S").replace("R.X.....", "R . X"),
        SAMPLE.replaceAll("(?m)^", "> "),
        SAMPLE.replaceAll("(?m)^", ">"),
        "Ada wrote\n" + SAMPLE.replaceAll("(?m)^", "> > ").replace("> \n", ">\n"),
        ("```\n" + SAMPLE + "```").replaceAll("(?m)^", "> "),
        SAMPLE.replaceAll("(?m)^.+$", "\"$0\"").replace("\n", "\r\n"),
        SAMPLE.replaceAll("(?m)^.*$", "\"$0\""),
        SAMPLE.replace("SSSS..SS", "S S S S . . S S").replaceAll("(?m)^.+$", "\"$0\""),
        sheet(",").replaceAll("(?m)^.+$", "\"$0\""),
        sheet(","),
        sheet(";"),
        sheet("\t"),
        "sep=;\n" + sheet(";").replace("name: Café", "\"name\";\"Café\"").replace("S", "\"S\""));
  }

  private static String sheet(String separator) {
    return ("format: 1,,,\nname: Café,,,\nauthor:,Ada,,\ncolumns: 8,,,\n,,,\n[bricks],,,\n,,,\nS,S,S,S,,,S,S\nR,,X,\n,,,\n[capsules],,,\n,,,\n,,E,,,,,>\n"
            + ",,,\n".repeat(30))
        .replace(",", separator);
  }

  @ParameterizedTest
  @MethodSource("typings")
  void everyWayOfTypingGivesTheSameLevel(String text) {
    Parsed<Level> parsed = LevelReader.read("a", text.getBytes(UTF_8));
    assertThat(parsed.problems()).isEmpty();
    assertThat(LevelWriter.canonical(parsed.levelOrThrow())).isEqualTo(CANONICAL);
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8,true",
    "UTF-16LE,true",
    "UTF-16BE,true",
    "UTF-16LE,false",
    "UTF-16BE,false",
    "windows-1252,false"
  })
  void everyEncodingGivesTheSameLevel(String charset, boolean mark) {
    byte[] bytes = ((mark ? "\ufeff" : "") + SAMPLE).getBytes(Charset.forName(charset));
    assertThat(LevelWriter.canonical(LevelReader.read("a", bytes).levelOrThrow()))
        .isEqualTo(CANONICAL);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      [bricks]/RR§|a:2: error: unknown brick symbol '§' in column 3
      [bricks]/R/[capsules]/§|a:4: error: unknown capsule symbol '§' in column 1
      [bricks]/RRRRRRRRRRRRRR|a:2: error: the row is too long: 14 cells, but columns is 13
      [bricks]/RR  RR|a:2: error: the spaces in this row may be gaps
      [bricks]/R R R|a:2: error: the spaces in this row may be gaps
      [bricks]/  R/RRRRR|a:2: error: the spaces in this row may be gaps
      [bricks]/R,RR,R|a:2: error: a cell holds one symbol, not 'RR'
      format: 2/[tiles]|a:1: error: format 2 is newer
      columns: 17/[bricks]|a:1: error: columns must be a whole number from 8 to 16, not '17'
      background: mase/[bricks]|a:1: error: unknown background 'mase'; did you mean 'maze'?
      name: a/name: b/[bricks]|a:2: error: name was given another value on line 1
      > [bricks]/> RR/RR|a:1: error: only some lines are quoted with '>'
      name: a|a:1: error: there is no [bricks] section
      [bricks]/R/[bricks]|a:3: error: a second [bricks] section
      [bricks]/R/name: late|a:3: error: header lines belong above [bricks]
      [bricks]/R/R/R/R/R/R/R/R/R/R/R/R/R/R/R/R/R/R/R/R/R|a:22: error: [bricks] has more than 20 rows
      """)
  void whatIsWrongGetsFileLineAndCause(String text, String message) {
    assertThat(
            LevelReader.read("a", text.replace('/', '\n'))
                .firstErrorMessage()
                .map(Message::english)
                .orElseThrow())
        .startsWith(message);
  }

  @Test
  void aColumnMayQuoteOnlyTheLinesThatNeedIt() {
    Level level = LevelReader.read("a", "\"name: Up, \"\"up\"\",\"\n[bricks]\nRR").levelOrThrow();
    assertThat(level.name()).isEqualTo("Up, \"up\",");
  }

  @Test
  void aMisspeltHeadingIsOneError() {
    assertThat(LevelReader.read("a", "name: a\n[brick]\nRR").problems())
        .extracting(problem -> problem.describe("a"))
        .containsExactly("a:2: error: unknown section '[brick]'; did you mean '[bricks]'?");
  }

  @Test
  void aBlankLineBetweenRowsIsSkippedWithAWarning() {
    Parsed<Level> parsed = LevelReader.read("a", SAMPLE.replace("SSSS..SS\n", "SSSS..SS\n\n"));
    assertThat(LevelWriter.canonical(parsed.levelOrThrow())).isEqualTo(CANONICAL);
    assertThat(parsed.problems())
        .extracting(problem -> problem.describe("a"))
        .singleElement()
        .asString()
        .startsWith("a:9: warning: skipped a blank line");
  }

  @Test
  void hugeAndBinaryFilesAreRefusedByName() {
    assertThat(
            LevelReader.read("a", new byte[LevelReader.MAX_BYTES + 1])
                .firstErrorMessage()
                .map(Message::english)
                .orElseThrow())
        .contains("1 MB");
    assertThat(
            LevelReader.read("a", new byte[] {'P', 'K', 3, 4, 0, 9, 9, 9})
                .firstErrorMessage()
                .map(Message::english)
                .orElseThrow())
        .contains("not a text file");
  }

  @Test
  void commentsAndUnknownKeysSurviveSaving() {
    String text =
        "# top\n"
            + CANONICAL
                .replace("\n\n[bricks]", "\nmusic: Loud: very\n\n[bricks]")
                .replace("SSSS", "# armour\nSSSS")
            + "# end\n";
    assertThat(LevelWriter.withComments(LevelReader.read("a", text).levelOrThrow()))
        .isEqualTo(text);
  }

  @Property(seed = "1")
  void anyLevelWithAnyNameSurvivesWritingAndReading(@ForAll long seed, @ForAll String name) {
    Level level = Levels.random(seed).withName(name + "\n[bricks]\n#,");
    assertThat(LevelReader.read("a", LevelWriter.withComments(level).getBytes(UTF_8)).level())
        .isEqualTo(level);
  }
}
