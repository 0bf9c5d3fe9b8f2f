package tricade.app;

import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_F1;
import static java.awt.event.KeyEvent.VK_SPACE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tricade.bricks.level.text.LevelType;
import tricade.content.Pack;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.gfx.Frame;
import tricade.input.PadKey;
import tricade.play.Game;
import tricade.play.run.RunPainter;
import tricade.play.run.SavedRun;
import tricade.play.run.Session;
import tricade.store.Board;
import tricade.store.ConsoleHistory;
import tricade.store.Disk;
import tricade.store.Score;
import tricade.store.Settings;
import tricade.testing.Levels;

/**
 * The ways in which a player might lose a run. A player that is simply dropped stands for a kill.
 */
class RunIsNeverLostTest {
  @TempDir Path home;

  /** Leaves a campaign saved, and returns its world. */
  private Snapshot saveCampaign() {
    Player player = new Player(home).start("bricks").playWell(300);
    player.runner.close();
    return player.session().world().snapshot();
  }

  private List<Snapshot> savedWorlds(String game) {
    return new Player(home).saved(game).stream().map(SavedRun::world).toList();
  }

  private List<Score> scores(Board board) {
    return new Player(home).files.scores().ranking(board);
  }

  @ParameterizedTest
  @MethodSource("tricade.testing.TestGames#modes")
  void enterAtLaunchContinuesTheLatestRunAndAFinishedOneIsGone(String game, String mode) {
    Player before =
        new Player(home)
            .start(game, setup -> setup.withMode(mode))
            .playWell(400)
            .press(VK_ESCAPE)
            .choose("SAVE AND LEAVE");
    assertThat(before.focused()).isEqualTo("CONTINUE");
    Snapshot left = before.saved(game).get(0).world();
    Player player = new Player(home).press(VK_ENTER, VK_SPACE);
    assertThat(player.session().world().snapshot()).isEqualTo(left);
    assertThat(player.status("tick")).isEqualTo("400");
    player.lose();
    assertThat(savedWorlds(game)).isEmpty();
    assertThat(scores(player.session().board())).hasSize(mode.equals("duel") ? 0 : 1);
  }

  @ParameterizedTest
  @MethodSource("tricade.testing.TestGames#modes")
  void aKillAtAnyMomentCostsLessThanTenSeconds(String id, String mode) {
    Player player = new Player(home).start(id, setup -> setup.withMode(mode));
    Game game = player.wiring.game(id);
    for (int look = 0; look < 40; look++) {
      int tick = player.playWell(97).session().world().status().tick();
      assertThat(player.saved(id)).hasSizeLessThan(2);
      int savedTick =
          player.saved(id).stream()
              .mapToInt(run -> Session.restore(game, run).world().status().tick())
              .sum();
      assertThat(tick - savedTick).isLessThan(Ticks.of(10));
    }
  }

  @Test
  void eachLevelIsSavedAsItBeginsWithTheRoundReached() {
    Player player = new Player(home).start("bricks");
    while (player.status("level").equals("1")) {
      player.playWell(30);
    }
    Player later = new Player(home);
    assertThat(later.saved("bricks").get(0).summary().level()).isEqualTo(2);
    assertThat(later.files.progress().reached(later.wiring.game("bricks"), "arcade")).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(ints = {VK_ESCAPE, VK_F1})
  void pausingSavesAndPlayGoesOnAfterACountdownThatFireCutsShort(int key) {
    Player player = new Player(home).start("bricks").playWell(100).press(key);
    assertThat(savedWorlds("bricks")).containsExactly(player.session().world().snapshot());
    assertThat(player.press(key).tick(100).status("tick")).isEqualTo("100");
    assertThat(player.tick(20).status("tick")).isNotEqualTo("100");
    int tick = Integer.parseInt(player.press(key, key, VK_SPACE).status("tick"));
    assertThat(player.tick(5).status("tick")).isEqualTo(Integer.toString(tick + 5));
  }

  @Test
  void aContinuedRunShowsItsFieldWithoutCardOrBanner() {
    new Player(home).start("bricks").playWell(60).runner.close();
    Player player = new Player(home).press(VK_ENTER).tick(30);
    Frame bare = new Frame();
    RunPainter.drawWithoutBanner(bare, player.session(), 0, true);
    assertThat(
            IntStream.range(0, 350 * Frame.WIDTH)
                .filter(
                    i ->
                        Math.abs(i % Frame.WIDTH - 320) < 156
                            && player.frame.pixels[i] != bare.pixels[i])
                .count())
        .as("only the brackets around ball and paddle")
        .isBetween(1L, 130L);
  }

  @Test
  void aNewRunAsksFirstAndHammeringKeepsTheOldOne() {
    Snapshot campaign = saveCampaign();
    Player player = new Player(home).choose("MODES").choose("NEW");
    assertThat(player.screen()).isEqualTo("DiscardScreen");
    assertThat(player.press(VK_ENTER, VK_SPACE).session().world().snapshot()).isEqualTo(campaign);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aRunThatIsGivenUpCanHaveItsScoreRecorded(boolean fromPause) {
    saveCampaign();
    Player player = new Player(home);
    int score = player.saved("bricks").get(0).summary().score();
    if (fromPause) {
      player.press(VK_ENTER, VK_ESCAPE).choose("RESTART").choose("RECORD SCORE AND RESTART");
    } else {
      player.choose("MODES").choose("NEW").choose("RECORD SCORE AND START");
    }
    assertThat(player.tick(40).type("Ann").press(VK_ENTER).status("tick")).isEqualTo("0");
    assertThat(savedWorlds("bricks")).isEmpty();
    assertThat(scores(player.session().board()))
        .extracting(Score::name, Score::points)
        .containsExactly(tuple("Ann", score));
  }

  @Test
  void restartKeepsTheRunUnlessItIsConfirmed() {
    Player player =
        new Player(home)
            .start("invaders")
            .playWell(300)
            .press(VK_ESCAPE, VK_DOWN, VK_ENTER, VK_ENTER);
    assertThat(player.status("tick")).isEqualTo("300");
    player.press(VK_ESCAPE).choose("RESTART").choose("DISCARD AND RESTART").runner.close();
    assertThat(savedWorlds("invaders")).isEmpty();
    assertThat(scores(player.session().board())).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"practice", "pack", "console", "command line"})
  void noOtherRunTouchesTheCampaignEvenWithItsSeed(String kind) {
    Snapshot campaign = saveCampaign();
    Player other =
        new Player(home)
            .start(
                "bricks",
                setup ->
                    switch (kind) {
                      case "practice" -> setup.practising(1);
                      case "pack" ->
                          setup.withLevels(
                              Pack.of(LevelType.LEVELS, "Test", List.of(Levels.of("RRRRRRRR"))), 1);
                      default -> setup;
                    });
    if (kind.equals("console")) {
      other.session().markChangedByConsole();
    }
    other.playWell(60).runner.close();
    Player resumed = new Player(home).press(VK_ENTER).choose("CONTINUE");
    assertThat(resumed.status("tick")).isEqualTo("60");
    assertThat(
            resumed
                .files
                .savedRuns()
                .main(resumed.session().game())
                .flatMap(resumed.files.savedRuns()::read)
                .orElseThrow()
                .world())
        .isEqualTo(campaign);
    resumed.lose();
    assertThat(savedWorlds("bricks")).containsExactly(campaign);
  }

  @ParameterizedTest
  @ValueSource(strings = {"set lives 1", "set mode arcade", "play bricks"})
  void theConsoleLeavesTheRunAsItWasBeforeTheChange(String command) {
    saveCampaign();
    Player player = new Player(home).press(VK_ENTER, VK_SPACE).playWell(50);
    Snapshot before = player.session().world().snapshot();
    player.press(VK_F1).command(command).press(VK_F1).lose();
    assertThat(savedWorlds("bricks")).containsExactly(before);
  }

  @Test
  void onlyTheLatestConsoleRunsAreKept() {
    Snapshot campaign = saveCampaign();
    IntStream.range(0, 8)
        .forEach(
            i ->
                new Player(home)
                    .start("bricks")
                    .press(VK_F1)
                    .command("tap fire")
                    .press(VK_F1, VK_SPACE)
                    .tick(2)
                    .runner
                    .close());
    assertThat(savedWorlds("bricks")).hasSize(6).contains(campaign);
  }

  @Test
  void aContinuedRunPlayedByMouseAloneIsSavedAgain() {
    saveCampaign();
    Player player = new Player(home).choose("CONTINUE");
    IntStream.range(0, 130)
        .forEach(
            i -> {
              player.input.pointerAt(500 + i, 400);
              player.tick(1);
            });
    player.runner.close();
    assertThat(player.status("tick")).isNotEqualTo("300");
    assertThat(savedWorlds("bricks")).containsExactly(player.session().world().snapshot());
  }

  @Test
  void twoCopiesThatContinueTheSameRunBothKeepTheirs() {
    saveCampaign();
    Player one = new Player(home).press(VK_ENTER, VK_SPACE);
    Player other = new Player(home).press(VK_ENTER, VK_SPACE);
    one.playWell(300).runner.close();
    other.playWell(5).runner.close();
    assertThat(savedWorlds("bricks"))
        .containsExactlyInAnyOrder(
            one.session().world().snapshot(), other.session().world().snapshot());
  }

  @Test
  void twoCopiesKeepEachOthersOptionsAndHistory() {
    Player one = new Player(home);
    Player other = new Player(home);
    Player idle = new Player(home);
    one.files.settings().musicVolume = 10;
    one.files.settings().bindings.put("pause", List.of("O"));
    other.files.settings().scanlines = true;
    other.files.settings().bindings.put("console", List.of("K"));
    one.press(VK_F1).command("help").runner.close();
    other.press(VK_F1).command("vars").runner.close();
    idle.runner.close();
    Settings settings = new Player(home).files.settings();
    assertThat(settings).extracting("musicVolume", "scanlines").containsExactly(10, true);
    assertThat(settings.bindings).containsOnlyKeys("pause", "console");
    assertThat(ConsoleHistory.FORMAT.read(home.resolve("history.json")).lines())
        .containsExactly("help", "vars");
  }

  @Test
  void aSaveThatFailsIsSaidAndHoldsUpTheExitUntilItWorks() {
    Disk.write(home.resolve("runs"), "a file where the folder should be");
    Player player = new Player(home).start("blaster").playWell(100).press(VK_ESCAPE);
    Snapshot world = player.session().world().snapshot();
    assertThat(player.wiring.notices().waiting())
        .singleElement()
        .asString()
        .startsWith("Your run could not be saved: cannot write");
    assertThat(player.choose("SAVE AND LEAVE").choose("CONTINUE").session().world().snapshot())
        .as("it can still be continued")
        .isEqualTo(world);
    player.runner.quit();
    assertThat(player.press(VK_ENTER).screen()).isEqualTo("SaveFailedScreen");
    assertThat(player.hasQuit).isFalse();
    assertThat(player.runner.close()).hasSize(1);
    Disk.delete(home.resolve("runs"));
    assertThat(player.choose("TRY AGAIN").hasQuit).isTrue();
    assertThat(savedWorlds("blaster")).containsExactly(world);
  }

  @Test
  void aDamagedRunIsSetAsideAndTheOthersStay() throws IOException {
    Snapshot campaign = saveCampaign();
    Path file = home.resolve("runs").resolve(Disk.list(home.resolve("runs")).get(0));
    Disk.write(
        home.resolve("runs/bricks-bad.json"),
        Files.readString(file).replace("\"wall\"", "\"wal\""));
    Player player = new Player(home).press(VK_ENTER);
    assertThat(player.wiring.notices().waiting())
        .singleElement()
        .asString()
        .contains("'wall' is missing", "bricks-bad.json.damaged");
    assertThat(player.press(VK_ENTER).session().world().snapshot()).isEqualTo(campaign);
  }

  @Test
  void theLastNameIsOfferedAgainAndAKillAtTheResultKeepsTheScore() {
    new Player(home).start("invaders").lose().tick(40).type("Zoë").press(VK_ENTER);
    Player player = new Player(home).start("invaders").lose();
    Board board = player.session().board();
    IntStream.range(0, 12).forEach(i -> player.press(PadKey.button(0)).tick(30));
    assertThat(player.screen()).as("hammering accepts nothing").isEqualTo("ResultScreen");
    assertThat(scores(board)).extracting(Score::name).containsExactly("Zoë", "Zoë");
    player.tick(40).type(" Max").press(VK_ENTER);
    assertThat(scores(board)).extracting(Score::name).containsExactlyInAnyOrder("Zoë", "Max");
  }

  @Test
  void aRunThatIsGivenUpStaysWhileItsScoreCannotBeWritten() {
    new Player(home).start("invaders").playWell(200).runner.close();
    Disk.write(home.resolve("scores.json/in the way"), "");
    new Player(home).choose("MODES", 1).choose("NEW").choose("RECORD SCORE AND START");
    assertThat(new Player(home).saved("invaders")).hasSize(1);
  }

  @Test
  void aConsoleRunsContinueIsAConsoleRunToo() {
    Player player = new Player(home).start("bricks");
    player.session().prepare(List.of("level", "20")).perform();
    assertThat(player.lose().tick(40).choose("CONTINUE ROUND 20").session().standing().counts())
        .isFalse();
  }
}
