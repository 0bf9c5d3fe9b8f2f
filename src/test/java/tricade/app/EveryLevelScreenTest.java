package tricade.app;

import static org.assertj.core.api.Assertions.assertThat;
import static tricade.language.Messages.tr;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tricade.blaster.mode.Fitting;
import tricade.bricks.ascent.AscentMap;
import tricade.bricks.ascent.Perk;
import tricade.core.Choice;
import tricade.core.Controls;
import tricade.core.Ids;
import tricade.core.Outcome;
import tricade.core.Ticks;
import tricade.core.Upgrade;
import tricade.gfx.Palette;
import tricade.invaders.onslaught.Refit;
import tricade.play.Game;
import tricade.play.ModeInfo;
import tricade.play.Setup;
import tricade.play.run.Session;
import tricade.screen.Screen;
import tricade.screen.run.PlayScreen;
import tricade.store.pack.ShippedPacks;
import tricade.testing.Desktop;
import tricade.ui.ChoicePanel;

/** Proofreads what the games' own levels show: banners, bosses, tallies, upgrades and endings. */
class EveryLevelScreenTest extends ScreenProof {
  private static final int LONGEST_FIGHT = Ticks.of(180);

  /** The opening of each stage or world, and its boss with the tally and the choice that follow. */
  @ParameterizedTest
  @CsvSource({"invaders, onslaught", "blaster, voyage"})
  void everyBossOfAShooter(String id, String mode) {
    Game game = begin(mode).game(id);
    for (ModeInfo.Stop stop : game.info(mode).stops()) {
      openings(game, setup(game, mode), stop.level(), stop.medalLevel());
      win("boss", game, setup(game, mode).fromLevel(stop.medalLevel()), 1);
    }
    assertNothingFound();
  }

  @Test
  void theRoundsOfBricks() {
    Game game = begin("arcade").game("bricks");
    int rounds = ShippedPacks.campaign(game.levels().type()).levels().size();
    openings(game, setup(game, "arcade"), 1, rounds);
    win("first", game, setup(game, "arcade"), 1);
    start(game, setup(game, "arcade"));
    while (tour.player.session().world().status().level() == 1) {
      tour.player.playWell(60);
    }
    tour.screen("rated-and-cleared", () -> rated(scanned(wiring.levels(game))));
    win("last", game, setup(game, "arcade").fromLevel(rounds), 1);
    assertNothingFound();
  }

  @Test
  void theStepsOfAscent() {
    Game game = begin("ascent").game("bricks");
    win("climb", game, setup(game, "ascent"), AscentMap.STEPS);
    assertNothingFound();
  }

  @Test
  void everyUpgradeOnOffer() {
    begin("upgrades");
    offer(Perk.values(), 1);
    offer(Refit.values(), 2);
    offer(Fitting.values(), 2);
    assertNothingFound();
  }

  private Screen rated(Screen levels) {
    Desktop.await(
        "the bot has tried the level",
        () -> {
          tour.tick(1);
          return !tour.reader.texts(levels::draw).contains(tr("A bot is trying it"));
        });
    return levels;
  }

  /** The banner of each of those levels. */
  private void openings(Game game, Setup setup, int first, int last) {
    for (int level = first; level <= last; level++) {
      Session run = start(game, setup.fromLevel(level)).run();
      tour.watch("level-" + level, () -> Controls.NONE, () -> run.world().status().tick() < 36);
    }
  }

  /** The bot plays so many levels with lives to spare, and then any ending and the result. */
  private void win(String name, Game game, Setup setup, int levels) {
    PlayScreen play = start(game, setup);
    Session run = play.run();
    run.prepare(List.of("set", "lives", "9")).perform();
    if (game.id().equals("blaster")) {
      // Straight to the boss, and through it soon.
      run.prepare(List.of("set", "stage_time", "9999")).perform();
      run.prepare(List.of("set", "weapon_level", "9")).perform();
    }
    tour.watch(
        name,
        run.bot()::nextControls,
        () ->
            !run.ended()
                && run.world().status().level() < setup.level() + levels
                && run.world().status().tick() < levels * LONGEST_FIGHT);
    assertThat(
            run.world().outcome() == Outcome.WON
                || run.world().status().level() >= setup.level() + levels)
        .as("%s is won: %s", name, run.statusLine())
        .isTrue();
    if (run.ended()) {
      tour.watch(name + "-ending", () -> Controls.NONE, run.view()::showsEnding);
      result(name, play);
    }
  }

  private <E extends Enum<E> & Upgrade> void offer(E[] upgrades, int players) {
    for (int first = 0; first < upgrades.length; first += Choice.OFFERED) {
      List<E> hand =
          List.of(upgrades).subList(first, Math.min(upgrades.length, first + Choice.OFFERED));
      Choice<E> choice = new Choice<>(Collections.nCopies(players, hand), Ticks.of(5));
      tour.picture(
          Ids.of(hand.get(0)),
          frame -> {
            frame.clear(Palette.NIGHT);
            ChoicePanel.draw(frame, choice, "1 2 3", Palette.ORANGE, 0);
          });
    }
  }
}
