package tricade.screen;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import tricade.core.Controls;
import tricade.core.Outcome;
import tricade.core.Rng;
import tricade.core.Status;
import tricade.core.Ticks;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Lettering;
import tricade.gfx.Palette;
import tricade.gfx.Particles;
import tricade.input.Input;
import tricade.input.Nav;
import tricade.store.Score;

/** Game over or victory: the reason, the score, and the name to record it under. */
final class ResultScreen implements Screen {
  private static final int LONGEST_NAME = 12;
  private static final String NO_NAME = "PLAYER";

  /** Keys count only once the player has stopped hammering them for this long. */
  private static final int CALM_TICKS = Ticks.of(0.45);

  private static final int[] FIREWORKS = {
    Palette.YELLOW, Palette.CYAN, Palette.MAGENTA, Palette.GREEN, Palette.ORANGE
  };

  private final Cabinet cabinet;
  private final Session session;
  private final Status status;
  private final boolean won;
  private final int bestBefore;
  private final Box panel;
  private final TextField name = new TextField(LONGEST_NAME);
  private final Buttons buttons = new Buttons();
  private final Particles fireworks = new Particles();
  private final Rng rng = new Rng(3);
  private int age;
  private int calm;

  ResultScreen(Cabinet cabinet, Session session) {
    this.cabinet = cabinet;
    this.session = session;
    status = session.world().status();
    won = session.world().outcome() == Outcome.WON;
    bestBefore = cabinet.scores().best(session.board());
    int height = session.tampered() ? 164 : 244;
    panel = new Box(Chrome.CENTRE - 160, (Frame.HEIGHT - height) / 2, 320, height);
    List<Game.Door> doors = new ArrayList<>();
    doors.add(
        new Game.Door(
            session.tampered() ? "SCORES" : "SAVE SCORE",
            () -> recorded(() -> ScoresScreen.after(cabinet, session))));
    Game.Door again = ScoresScreen.again(cabinet, session);
    doors.add(new Game.Door(again.label(), () -> recorded(again.screen())));
    buttons.addAll(Button.centredRow(panel.bottom() - 28, 130, doors));
    if (!session.tampered()) {
      buttons.addAll(LetterPad.buttons(panel.y() + 152, name, this));
    }
  }

  @Override
  public Screen tick(Input input) {
    age++;
    session.tick(Controls.NONE);
    celebrate();
    if (calm < CALM_TICKS) {
      calm = cabinet.bindings().controls(session.game(), input).firePressed() ? 0 : calm + 1;
      return this;
    }
    name.tick(input);
    return input.asks(Nav.BACK)
        ? recorded(cabinet::menu)
        : buttons.tick(input.withoutSpaceKey(), this);
  }

  @Override
  public void draw(Frame frame) {
    cabinet.draw(session, frame, bestBefore);
    frame.veil(Frame.ALL, Palette.NIGHT, Math.min(150, age * 10));
    fireworks.draw(frame);
    int colour = won ? Palette.YELLOW : Palette.RED;
    int top = panel.y();
    Chrome.panel(frame, panel, colour);
    Lettering.heading(frame, won ? "VICTORY!" : "GAME OVER", Chrome.CENTRE, top + 8, colour);
    Lettering.centred(
        frame,
        (won ? "" : "You lost. ") + session.world().ending(),
        Chrome.CENTRE,
        top + 36,
        Palette.SKY);
    Chrome.counter(frame, "SCORE", status.score(), Chrome.CENTRE, top + 58);
    Chrome.caption(
        frame,
        "LEVEL",
        Integer.toString(status.level()),
        Chrome.CENTRE - (won ? 66 : 90),
        top + 62);
    Chrome.caption(
        frame, "BEST", Integer.toString(bestBefore), Chrome.CENTRE + (won ? 66 : 90), top + 62);
    for (int side = -1; won && side <= 1; side += 2) {
      frame.drawCentred(
          Chrome.SPRITES.get("trophy").looped(age), Chrome.CENTRE + side * 124, top + 40);
    }
    drawNameEntry(frame, top);
    buttons.draw(frame, calm >= CALM_TICKS);
  }

  @Override
  public Optional<Session> session() {
    return Optional.of(session);
  }

  @Override
  public void abandon() {
    if (!session.tampered()) {
      String typed = name.text().isBlank() ? NO_NAME : name.text();
      cabinet
          .scores()
          .record(
              new Score(
                  session.board(),
                  typed,
                  status.score(),
                  status.level(),
                  won,
                  LocalDate.now(ZoneId.systemDefault()).toString()));
    }
  }

  private void drawNameEntry(Frame frame, int top) {
    if (session.tampered()) {
      Lettering.centred(
          frame,
          "Changed from the console, so not recorded",
          Chrome.CENTRE,
          top + 108,
          Palette.ORANGE);
      return;
    }
    if (status.score() > bestBefore) {
      Lettering.centred(
          frame,
          "★ NEW BEST SCORE ★",
          Chrome.CENTRE,
          top + 92,
          age / 20 % 2 == 0 ? Palette.YELLOW : Palette.ORANGE);
    }
    Lettering.centred(frame, "ENTER YOUR NAME", Chrome.CENTRE, top + 110, Palette.RED);
    name.draw(frame, new Box(Chrome.CENTRE - 64, top + 125, 128, 19), "");
  }

  private void celebrate() {
    fireworks.tick();
    if (won && age % 14 == 0) {
      double x = Chrome.CENTRE + rng.sign() * rng.between(180, 300);
      double y = rng.between(40, 260);
      int colour = FIREWORKS[rng.below(FIREWORKS.length)];
      fireworks.burst(x, y, 70, colour, 2.2, 0.03);
      fireworks.ring(x, y, 22, colour);
    }
  }

  private Screen recorded(Supplier<Screen> next) {
    abandon();
    return next.get();
  }
}
