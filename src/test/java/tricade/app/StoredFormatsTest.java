package tricade.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tricade.bricks.SavedRun;
import tricade.bricks.view.Keepsakes;
import tricade.core.Difficulty;
import tricade.core.Resources;
import tricade.core.Rng;
import tricade.editor.Preferences;
import tricade.editor.document.Drafts;
import tricade.level.Brick;
import tricade.level.Capsule;
import tricade.level.Cell;
import tricade.level.FileNames;
import tricade.level.LevelWriter;
import tricade.level.Pack;
import tricade.level.Spot;
import tricade.store.Board;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.store.JsonFile;
import tricade.store.Library;
import tricade.store.Score;

/**
 * What a player stored with format 1 has to open in every later release. Never edit the samples.
 */
class StoredFormatsTest {
  private static final Path SAMPLES = Path.of("src/test/resources/formats");

  @TempDir Path home;

  private void install(String sample, String path) {
    Disk.write(home.resolve(path), sample(sample));
  }

  private static byte[] sample(String name) {
    return Disk.read(SAMPLES.resolve(name), 1 << 20);
  }

  @Test
  void aPackOfLevelsOpens() {
    install("1.level", "levels/pack/a.level");
    install("1.level", "levels/pack/b.level");
    install("pack-1.txt", "levels/pack/pack.txt");
    Pack pack = new Library(new Home(home)).find("Sample pack");
    assertThat(pack.readings())
        .extracting(reading -> FileNames.stem(reading.file()))
        .containsExactly("b", "a");
    assertThat(LevelWriter.withComments(pack.levels().get(0)))
        .isEqualTo(new String(sample("1.level"), UTF_8));
    assertThat(pack.levels().get(0).layout().at(new Spot(7, 2)))
        .isEqualTo(new Cell(Brick.WALL, Capsule.WIDEN));
  }

  @Test
  void settingsScoresHistoryAndProgressOpen() {
    Stream.of("settings", "scores", "history", "progress")
        .forEach(name -> install(name + "-1.json", name + ".json"));
    Player player = new Player(home);
    assertThat(player.cabinet.settings())
        .extracting("musicVolume", "difficulty", "scanlines")
        .containsExactly(30, Difficulty.HARD, true);
    assertThat(player.cabinet.scores().ranking(new Board("invaders", "siege", "", Difficulty.EASY)))
        .extracting(Score::name, Score::points)
        .containsExactly(org.assertj.core.api.Assertions.tuple("ZOË", 1230));
    assertThat(
            player
                .press(
                    KeyEvent.VK_F1,
                    KeyEvent.VK_UP,
                    KeyEvent.VK_ENTER,
                    KeyEvent.VK_F1,
                    KeyEvent.VK_J)
                .status("paddle_x"))
        .isEqualTo("627");
    assertThat(JsonFile.parse(sample("progress-1.json"), Keepsakes.Progress.class).round())
        .isEqualTo(7);
    assertThat(player.cabinet.notices().waiting()).isEmpty();
  }

  @Test
  void aSavedGameOpensWithEveryValue() {
    Keepsakes.Unfinished kept =
        JsonFile.parse(sample("continue-1.json"), Keepsakes.Unfinished.class);
    Path again = home.resolve("again.json");
    new JsonFile<>(again, Keepsakes.Unfinished.class, Assertions::fail)
        .save(
            new Keepsakes.Unfinished(
                kept.pack(), kept.seed(), kept.tampered(), SavedRun.of(kept.run().restore(null))));
    assertThat(again).hasBinaryContent(sample("continue-1.json"));
  }

  @Test
  void aDraftAndTheEditorsLayoutOpen() {
    install("draft-1.json", "drafts/a.json");
    assertThat(new Drafts(new Home(home), Assertions::fail).orphans())
        .singleElement()
        .matches(orphan -> orphan.document().title().equals("Half done"));
    assertThat(
            JsonFile.parse(sample("editor-1.json"), Preferences.class)
                .levels()
                .get(0)
                .place()
                .width())
        .isEqualTo(560);
  }

  /** The short form of the fuzzing: each parser gets every sample, spoilt at random. */
  @ParameterizedTest
  @EnumSource(Parsers.class)
  void spoiltSamplesGiveAResultOrAClearError(Parsers parser) {
    Rng rng = new Rng(11);
    List<byte[]> samples =
        new ArrayList<>(
            Disk.list(SAMPLES).stream().sorted().map(StoredFormatsTest::sample).toList());
    samples.add(Resources.bytes("sets/Fixture"));
    for (int i = 0; i < 1500; i++) {
      byte[] whole = rng.pick(samples);
      byte[] input =
          Arrays.copyOf(whole, rng.chance(0.8) ? whole.length : 1 + rng.below(whole.length));
      IntStream.range(0, rng.below(4))
          .forEach(
              flip ->
                  input[rng.below(input.length)] =
                      rng.chance(0.5) ? input[rng.below(input.length)] : (byte) rng.below(256));
      org.assertj.core.api.Assertions.assertThatCode(() -> parser.feed(input))
          .as("input %d", i)
          .doesNotThrowAnyException();
    }
  }
}
