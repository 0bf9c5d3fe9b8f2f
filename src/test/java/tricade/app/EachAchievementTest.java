package tricade.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tricade.blaster.Battle;
import tricade.blaster.BlasterWorld;
import tricade.blaster.stage.Power;
import tricade.bricks.ascent.AscentWorld;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.content.Pack;
import tricade.core.Controls;
import tricade.core.Difficulty;
import tricade.core.World;
import tricade.play.Daily;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.play.achievement.Achievement;
import tricade.play.achievement.Deed;
import tricade.play.replay.Race;
import tricade.play.replay.Replay;
import tricade.play.run.Session;
import tricade.testing.Homes;
import tricade.testing.Levels;
import tricade.testing.TestGames;

/**
 * Earns each achievement in a real world. The editor's deeds are reported in the editor's own
 * tests.
 */
class EachAchievementTest {
  private final Career career = new Career();

  @Test
  void thereAreEnoughAndEachHasItsOwnNameIconAndTest() {
    List<Achievement> all = Career.CATALOGUE.all();
    String tests = Homes.text(Path.of("src/test/java/tricade/app/EachAchievementTest.java"));
    assertThat(all).hasSizeGreaterThanOrEqualTo(40);
    assertThat(all)
        .extracting(Achievement::id)
        .doesNotHaveDuplicates()
        .allMatch(id -> tests.contains('"' + id + '"'));
    assertThat(all).extracting(each -> each.label().english()).doesNotHaveDuplicates();
    assertThat(all).extracting(each -> Arrays.hashCode(each.icon().pixels)).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @MethodSource("tricade.testing.TestGames#modes")
  void aRunThatIsBegunAndThenLeftAloneEarnsNothing(String game, String mode) {
    career.start(game, Career.of(mode, 2)).tick(Controls.steer(1, 0, false));
    assertThat(career.play(15, () -> Controls.NONE, () -> false).earned()).isEmpty();
  }

  @Test
  void capsulesOfTheCampaign() {
    career.start("bricks", Career.of("arcade", 1)).earn("chain_reaction", 60);
    career
        .start("bricks", Career.of("arcade", 1))
        .helped(() -> career.has("gold_digger"), "give mega")
        .earn("gold_digger", 0);
    career
        .start("bricks", Career.of("arcade", 1))
        .arrange("give break")
        .earn("side_door", 5, () -> Controls.steer(1, 0, false));
  }

  @Test
  void goldInOneRoundCountsOnceHoweverOftenItIsWon() {
    for (int round : List.of(1, 1, 2, 3, 4)) {
      clearRound(round);
    }
    assertThat(career.progress("gold_standard")).isEqualTo(4);
    clearRound(5).earn("gold_standard", 0);
  }

  private Career clearRound(int round) {
    return career
        .start("bricks", Career.of("arcade", 1).practising(round))
        .helped(
            () -> career.session.world().lastResult().isPresent(),
            "give mega",
            "give floor",
            "give multiball",
            "give laser");
  }

  @Test
  void theBossesOfTheCampaign() {
    for (int round : List.of(8, 16, 24, 33)) {
      beatBoss(Career.of("arcade", 1).practising(round));
    }
    assertThat(career.earned()).contains("rogues_gallery").doesNotContain("fallen_idol");
    beatBoss(Career.of("arcade", 1).fromLevel(33)).earn("fallen_idol", 0);
  }

  private Career beatBoss(Setup setup) {
    return career
        .start("bricks", setup)
        .helped(
            () -> career.session.world().lastResult().isPresent(), "give seeker", "set lives 3");
  }

  @Test
  void trivialLevelsOfAPackEarnOnlyWhatIsMeantForPacks() {
    Pack<Level> pack =
        Pack.of(
            LevelType.LEVELS,
            "Trivial",
            Stream.of("R", "O", "G", "B", "Y")
                .map(colour -> Levels.of("*".repeat(12) + colour))
                .toList());
    career
        .start("bricks", Career.of("arcade", 1).withDifficulty(Difficulty.HARD).withLevels(pack, 1))
        .play(200);
    assertThat(career.session.world().figures().featValue()).as("best combo").isEqualTo(10);
    assertThat(career.earned()).containsExactly("sightseer");
  }

  @Test
  void anAscent() {
    career.start("bricks", Career.of("ascent", 1));
    while (!career.has("fairground") && !career.session.ended()) {
      boolean inRound =
          ((AscentWorld) career.session.world()).current().bonus().isEmpty()
              && !career.session.world().status().choosing();
      (inRound
              ? career.arrange(
                  "give mega", "give bomb", "give multiball", "give floor", "give seeker")
              : career)
          .play(2);
    }
    career.earn("fairground", 0);
    career
        .arrange("level 18", "give overclock", "give swarm")
        .helped(() -> false, "give seeker", "set lives 3");
    assertThat(career.earned()).contains("small_print", "summit");
  }

  @Test
  void duels() {
    career
        .start("bricks", Career.of("duel", 1).withVariant("expert"))
        .helped(() -> false, "give floor", "give freeze", "give laser", "give extra_ball");
    assertThat(career.earned()).containsExactly("does_not_compute");
    career
        .start("bricks", Career.of("duel", 1).withVariant("novice"))
        .play(
            400,
            () -> Controls.steer(0, -1, true),
            () -> career.session.world().status().lives() == 1)
        .helped(() -> false, "give floor", "give freeze", "give laser", "give extra_ball")
        .earn("comeback", 0);
    career
        .start("bricks", Career.of("duel", 1).withPlayers(2))
        .earn("still_friends", 600, () -> Controls.steer(0, -1, true));
  }

  @Test
  void classic() {
    career.start("invaders", Career.of("classic", 1)).earn("deadeye", 30).earn("old_school", 60);
  }

  @Test
  void siege() {
    career.start("invaders", Career.of("siege", 2)).earn("head_on", 60);
    career.start("invaders", Career.of("siege", 2));
    for (int i = 0; i < 10 && !career.has("close_encounter"); i++) {
      career
          .arrange("set lives 3", "spawn saucer")
          .play(9, () -> Controls.steer(-1, 0, true), () -> false);
    }
    career.earn("close_encounter", 0);
  }

  @Test
  void aWorldOfOnslaught() {
    career.start("invaders", Career.of("onslaught", 1).practising(6)).earn("world_class", 240);
    assertThat(career.earned()).contains("nobody_leaves", "supernova", "picky_eater");
  }

  @Test
  void theBossesOfOnslaught() {
    for (int wave : List.of(5, 10, 15, 20)) {
      career
          .start("invaders", Career.of("onslaught", 1).fromLevel(wave))
          .helped(() -> career.session.world().lastResult().isPresent(), "give rapid");
    }
    career.earn("homecoming", 30);
    assertThat(career.earned()).contains("big_game", "not_a_scratch");
  }

  @Test
  void theMissions() {
    career
        .start("blaster", Career.of("missions", 1).fromLevel(3))
        .arrange("spawn matriarch")
        .helped(() -> false, "give invincibility");
    assertThat(career.earned()).contains("battering_ram", "accomplished");
  }

  @Test
  void aStageOfTheVoyage() {
    career
        .start("blaster", Career.of("voyage", 1))
        .earn("clean_sweep", 240)
        .earn("no_weak_link", 60);
    assertThat(career.earned()).contains("disarming", "close_shave");
  }

  @Test
  void theLastBossOfTheVoyage() {
    career
        .start("blaster", Career.of("voyage", 1).fromCheckpoint(5, World.AT_BOSS))
        .helped(() -> false, "give invincibility", "set bombs 0");
    assertThat(career.earned()).contains("steady_nerves", "bon_voyage");
  }

  @Test
  void theSecrets() {
    List<Integer> seconds = List.of(82, 59, 56, 64, 62);
    for (int stage = 1; stage <= seconds.size(); stage++) {
      career
          .start("blaster", Career.of("voyage", 1).practising(stage))
          .arrange("set stage_time " + (seconds.get(stage - 1) - 1), "give invincibility");
      Battle battle = ((BlasterWorld) career.session.world()).battle();
      career.play(
          9,
          () ->
              battle.pickups().stream()
                  .filter(pickup -> pickup.power() == Power.SECRET)
                  .findFirst()
                  .map(secret -> battle.ships().get(0).steeringTo(secret.x(), secret.y()))
                  .orElse(Controls.NONE),
          () -> battle.tally().secretFound());
      assertThat(career.progress("magpie")).isEqualTo(stage);
    }
    career.earn("magpie", 0);
  }

  @Test
  void endless() {
    career.start("blaster", Career.of("endless", 1).fromLevel(9)).arrange("give invincibility");
    Battle battle = ((BlasterWorld) career.session.world()).battle();
    career
        .play(10, () -> Controls.NONE, () -> battle.enemies().size() > 16)
        .earn("spring_cleaning", 1, () -> new Controls(0, 0, false, false, 0, 0, true, false))
        .arrange("set weapon_level 5")
        .earn("no_end", 90);
    career
        .start("blaster", Career.of("voyage", 1))
        .arrange("set weapon_level 5")
        .earn("fully_loaded", 60);
  }

  @Test
  void dailyRuns() {
    career
        .start("bricks", Daily.setup(LocalDate.of(2026, 12, 1)))
        .helped(() -> false, "give mega", "give floor", "give multiball", "give seeker")
        .earn("daily_bread", 0);
    for (String game : List.of("invaders", "blaster")) {
      career
          .start(game, Daily.setup(LocalDate.of(2026, 12, 1)))
          .play(900, () -> Controls.steer(0, -0.1, false), () -> false);
    }
    career.earn("balanced_diet", 0);
  }

  @Test
  void twoPlayersOnHardWithARewind() {
    career
        .start("bricks", Career.of("arcade", 1).withPlayers(2).withDifficulty(Difficulty.HARD))
        .helped(() -> career.has("hard_way"), "give mega", "give floor", "give multiball");
    assertThat(career.earned())
        .contains("hard_way", "better_together")
        .doesNotContain("second_thoughts");
    career.start("bricks", Career.of("arcade", 1)).play(1).rewind(10).earn("second_thoughts", 120);
  }

  @Test
  void aRaceThatIsWonButNotOneThatIsLost() {
    Game invaders = TestGames.named("invaders");
    Replay rival = Replay.of(career.start("invaders", Career.of("classic", 1)).play(2).session);
    career
        .watch(Race.start(invaders, rival))
        .play(600, () -> Controls.steer(-1, 0, false), () -> false);
    assertThat(career.session.ended()).isTrue();
    assertThat(career.earned()).isEmpty();
    career.watch(Race.start(invaders, rival)).play(20).play(600, () -> Controls.NONE, () -> false);
    assertThat(career.earned())
        .as("nothing else, since the file could hold anything")
        .containsExactly("ghost");
  }

  @Test
  void theGallery(@TempDir Path home) {
    Player player = new Player(home);
    player.navigator.show(player.wiring.help(player.wiring.game("invaders")));
    Achievement gallery = Career.named("know_your_enemy");
    player.choose("GALLERY");
    for (int seen = 1; seen < gallery.goal().target(); seen++) {
      assertThat(player.files.achievements().ledger().progress(gallery)).isEqualTo(seen);
      player.input.keyDown(KeyEvent.VK_ENTER, false);
      player.input.keyUp(KeyEvent.VK_ENTER);
      player.runner.tick(player.input.take());
    }
    assertThat(player.files.achievements().ledger().has(gallery)).isTrue();
  }

  @Test
  void theEditor() {
    Game.contentTypes(TestGames.ALL)
        .forEach(type -> career.achievements.note(new Deed(Deed.Kind.SAVED, type.noun())));
    career.achievements.note(Deed.of(Deed.Kind.EXPORTED));
    assertThat(career.earned())
        .containsExactly("bricklayer", "world_builder", "stage_manager", "special_delivery");
    Session test =
        new Session(
            TestGames.named("bricks"),
            Career.of("arcade", 1)
                .withLevels(Pack.of(LevelType.LEVELS, "", List.of(Levels.of("*************"))), 1));
    while (!test.ended()) {
      assertThat(career.has("own_medicine")).isFalse();
      test.tick(List.of(test.bot().nextControls()));
      career.achievements.followTest(test);
    }
    assertThat(career.has("own_medicine")).isTrue();
  }
}
