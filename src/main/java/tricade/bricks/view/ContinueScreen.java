package tricade.bricks.view;

import java.util.List;
import tricade.core.Status;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Lettering;
import tricade.gfx.Palette;
import tricade.input.Input;
import tricade.input.Nav;
import tricade.input.Pointer;
import tricade.screen.Button;
import tricade.screen.Buttons;
import tricade.screen.Cabinet;
import tricade.screen.Chrome;
import tricade.screen.Game;
import tricade.screen.PlayScreen;
import tricade.screen.Screen;
import tricade.screen.Session;

/** The unfinished runs side by side, each as it was left, for the player to choose one. */
final class ContinueScreen implements Screen {
  private static final int CARD_WIDTH = 220;
  private static final int CARD_PITCH = 252;

  private final Cabinet cabinet;
  private final List<Session> runs;
  private final Buttons buttons = new Buttons();
  private final Frame scratch = new Frame();

  private ContinueScreen(Cabinet cabinet, List<Session> runs) {
    this.cabinet = cabinet;
    this.runs = runs;
    for (int i = 0; i < runs.size(); i++) {
      Session run = runs.get(i);
      Box picture = picture(i);
      Box box =
          new Box(picture.x() + 1, picture.bottom() + 36, picture.width() - 2, Button.HEIGHT + 2);
      buttons.add(Button.of(title(run), box, () -> resume(cabinet, run)));
    }
    buttons.addAll(Button.centredRow(320, 120, List.of(new Game.Door("MENU", cabinet::menu))));
  }

  /** There is nothing to choose unless there are several. */
  static Screen offer(Cabinet cabinet, List<Session> runs) {
    return switch (runs.size()) {
      case 0 -> cabinet.menu();
      case 1 -> resume(cabinet, runs.get(0));
      default -> new ContinueScreen(cabinet, runs);
    };
  }

  @Override
  public Screen tick(Input input) {
    Pointer pointer = input.pointer();
    for (int i = 0; i < runs.size(); i++) {
      if (pointer.clicked() && picture(i).contains(pointer.artX(), pointer.artY())) {
        return resume(cabinet, runs.get(i));
      }
    }
    return input.asks(Nav.BACK) ? cabinet.menu() : buttons.tick(input, this);
  }

  @Override
  public void draw(Frame frame) {
    cabinet.backdrop().draw(frame);
    Lettering.heading(frame, "CONTINUE", Chrome.CENTRE, 18, runs.get(0).game().colour());
    for (int i = 0; i < runs.size(); i++) {
      drawCard(frame, runs.get(i), picture(i), i == buttons.focus());
    }
    buttons.draw(frame);
    Chrome.hint(frame, "ARROWS choose   •   ENTER continue   •   ESC back");
  }

  private void drawCard(Frame frame, Session run, Box picture, boolean chosen) {
    Chrome.panel(
        frame,
        new Box(picture.x() - 4, picture.y() - 4, picture.width() + 8, picture.height() + 64),
        chosen ? run.game().colour() : Palette.STEEL);
    run.view().draw(scratch);
    frame.drawHalved(scratch, Chrome.CENTRE, picture);
    Status status = run.world().status();
    int y = picture.bottom() + 6;
    Chrome.caption(frame, "ROUND", Integer.toString(status.level()), picture.centreX() - 70, y);
    Chrome.caption(frame, "SCORE", Integer.toString(status.score()), picture.centreX(), y);
    Chrome.caption(frame, "LIVES", Integer.toString(status.lives()), picture.centreX() + 70, y);
  }

  private Box picture(int index) {
    int centre = Chrome.CENTRE + (2 * index + 1 - runs.size()) * CARD_PITCH / 2;
    return new Box(centre - CARD_WIDTH / 2, 62, CARD_WIDTH, Frame.HEIGHT / 2);
  }

  private static String title(Session run) {
    if (Keepsakes.Slot.of(run) == Keepsakes.Slot.CAMPAIGN) {
      return "CAMPAIGN";
    }
    String pack = run.board().pack();
    return !pack.isEmpty() ? pack : run.tampered() ? "CONSOLE RUN" : "PRACTICE";
  }

  private static Screen resume(Cabinet cabinet, Session run) {
    return new PlayScreen(cabinet, run).paused();
  }
}
