package tricade.app;

import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static tricade.language.Messages.tr;

import java.awt.event.KeyEvent;
import java.time.LocalDate;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tricade.core.Ticks;
import tricade.play.Game;
import tricade.play.record.MedalScores;
import tricade.play.replay.Race;
import tricade.play.replay.Replay;
import tricade.play.run.Session;
import tricade.screen.run.PlayScreen;
import tricade.store.Disk;
import tricade.testing.Desktop;

/** Proofreads the screens of replays and races. */
class EveryReplayScreenTest extends ScreenProof {

  @Test
  void aReplay() {
    Game game = begin("replay").game("blaster");
    Session run = start(game, setup(game, "voyage")).run();
    tour.watch("run", run.bot()::nextControls, () -> run.world().status().tick() < Ticks.of(5));
    tour.visit(
        "bar",
        () -> wiring.replay(Replay.of(run)),
        look -> {
          tour.tick(Ticks.of(4));
          look.run();
          tour.press(KeyEvent.VK_SPACE);
          look.run();
          tour.press(VK_DOWN);
          look.run();
        });
    assertNothingFound();
  }

  @Test
  void theListOfReplaysAndARace() {
    Game game = begin("rivals").game("bricks");
    tour.screen("no-replays", () -> wiring.replays(null), VK_RIGHT, VK_RIGHT, VK_RIGHT);
    Session rival = new Session(game, setup(game, "arcade"));
    rival.letBotPlay(true);
    IntStream.range(0, 600).forEach(tick -> rival.tickIdle());
    Replay replay =
        Replay.of(rival).credited(new Replay.Credit("", Optional.of(new Replay.Raced("", 12_345))));
    Disk.write(home.resolve("replays/1.replay"), replay.bytes());
    tour.screen(
        "saved",
        () -> {
          wiring.navigator().show(wiring.replays(null));
          Desktop.await(
              "the replay is read",
              () -> tour.reader.texts(wiring.navigator().current()::draw).contains(tr("TIME")));
          return wiring.navigator().current();
        });
    tour.screen("rename", () -> behind(wiring.replays(null), tr("RENAME")));
    PlayScreen play = wiring.launcher().play(Race.start(game, replay));
    tour.player.playWell(200);
    tour.current("race");
    tour.watch("race", () -> losing(play.run()), () -> !play.run().ended());
    result("race", play);
    wiring
        .files()
        .dailyMedals()
        .keep(game, LocalDate.of(2026, 9, 30), new MedalScores(13_710, 83_380, 185_920));
    tour.screen("past-daily", () -> wiring.daily(game, LocalDate.of(2026, 9, 30)));
    assertNothingFound();
  }
}
