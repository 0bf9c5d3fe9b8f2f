package tricade.app;

import static tricade.language.Messages.msg;

import java.awt.event.KeyEvent;
import java.nio.file.AccessDeniedException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tricade.core.BadInput;
import tricade.gfx.Palette;
import tricade.play.Game;
import tricade.screen.run.PlayScreen;
import tricade.store.Disk;
import tricade.ui.Notices;

/** Proofreads what is shown when a file cannot be read or saved. */
class EveryFaultScreenTest extends ScreenProof {

  @Test
  void whatCannotBeReadOrSaved() {

    Disk.write(home.resolve("levels/zz.level"), "§");
    Game game = begin("faults").game("bricks");
    tour.reader.allow(List.of("zz.level", "zz", "zzz"));
    tour.visit(
        "broken-level",
        () -> scanned(wiring.levels(game)),
        look -> {
          tour.player.type("zz");
          look.run();
          tour.player.type("z");
          look.run();
          tour.press(KeyEvent.VK_ESCAPE);
        });
    BadInput refusal = BadInput.cannotWrite("zz.level", new AccessDeniedException(""));
    tour.player
        .files
        .writes()
        .submit(
            home,
            msg("Your run could not be saved"),
            () -> {
              throw refusal;
            });
    tour.screen(
        "save-failed",
        () -> {
          menu();
          wiring.runner().quit();
          return wiring.navigator().current();
        });
    tour.picture(
        "notice",
        frame -> {
          Notices notices = new Notices();
          notices.post(refusal.getLocalizedMessage());
          IntStream.range(0, 30).forEach(tick -> notices.tick());
          frame.clear(Palette.NIGHT);
          notices.draw(frame);
        });
    Disk.write(home.resolve("runs"), "a file where the folder should be");
    PlayScreen play = start(game, setup(game, "arcade"));
    tour.player.playWell(300);
    play.save();
    tour.current("not-saved");
    assertNothingFound();
  }
}
