package tricade.screen.run;

import static tricade.language.Messages.tr;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tricade.core.Rng;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.Particles;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.play.run.RunPainter;
import tricade.play.run.Session;
import tricade.screen.Navigator;
import tricade.screen.Screen;
import tricade.screen.controls.Bindings;
import tricade.screen.controls.PlayKeyGuard;
import tricade.store.Scores;
import tricade.ui.Button;
import tricade.ui.Buttons;
import tricade.ui.LetterPad;
import tricade.ui.MenuItem;
import tricade.ui.TextField;
import tricade.ui.Widgets;

/** The end of a run: the reason, the score, and the name to record it under. */
public final class ResultScreen implements Screen {
  private static final int LONGEST_NAME = 12;

  private static final int WIDTH = 360;
  private static final int NAME_HEIGHT = 38;
  private static final int LETTERS_HEIGHT = 62;

  private static final int[] FIREWORKS = {
    Palette.YELLOW, Palette.CYAN, Palette.MAGENTA, Palette.GREEN, Palette.ORANGE
  };

  private final Navigator navigator;
  private final Bindings bindings;
  private final Session session;
  private final RunResult result;

  /** The screen that the run was played on; null if it was given up rather than finished. */
  private final @Nullable PlayScreen play;

  private final ResultPanel report;
  private final List<MenuItem> ways;
  private final Runnable retry;
  private final PlayKeyGuard guard;
  private final TextField name = new TextField(LONGEST_NAME);
  private final Buttons buttons = new Buttons();
  private final Particles fireworks = new Particles();
  private final Rng rng = new Rng(3);
  private int age;
  private boolean hasLetters;
  private Box panel = Frame.ALL;

  private ResultScreen(
      Navigator navigator,
      Bindings bindings,
      Session session,
      RunResult result,
      @Nullable PlayScreen play,
      List<MenuItem> ways,
      Runnable retry) {
    this.navigator = navigator;
    this.bindings = bindings;
    this.session = session;
    this.result = result;
    this.play = play;
    this.retry = retry;
    this.ways =
        ways.stream().map(way -> new MenuItem(way.label(), () -> leave(way.action()))).toList();
    report = new ResultPanel(session, result, WIDTH);
    guard = PlayKeyGuard.ofUnaskedScreen(bindings.playKeys(session.game(), session.setup().mode()));
    name.suggest(result.name().equals(Scores.NO_NAME) ? "" : result.name());
    layOut();
  }

  public static Screen ofFinished(
      Navigator navigator,
      Bindings bindings,
      ResultChoices choices,
      PlayScreen play,
      RunResult result) {
    return new ResultScreen(
        navigator,
        bindings,
        play.run(),
        result,
        play,
        choices.after(play, result),
        () -> choices.retry(play));
  }

  public static Screen ofGivenUp(
      Navigator navigator, Bindings bindings, Session session, RunResult result, Runnable next) {
    return new ResultScreen(
        navigator,
        bindings,
        session,
        result,
        null,
        List.of(new MenuItem(tr("SAVE SCORE"), next)),
        () -> {});
  }

  @Override
  public void tick(Input all) {
    if (play != null && !session.ended()) {
      // It has been rewound, or the console has loaded another run.
      leave(play::resume);
      return;
    } else if (play != null) {
      session.tickIdle();
    }
    age++;
    celebrate();
    if (!hasLetters && result.takesName() && bindings.padInUse()) {
      layOut();
    }
    // If it is bound to a letter, that is for the name.
    if (bindings.asksForRetry(all)
        && all.keys().stream().noneMatch(key -> key.code() < KeyEvent.VK_F1)) {
      leave(retry);
    }
    Input input = guard.filter(all);
    if (guard.calm()) {
      name.tick(input);
    }
    buttons.tick(input.withoutSpaceKey(), () -> leave(navigator::showMenu));
  }

  @Override
  public void draw(Frame frame) {
    RunPainter.drawWithoutBanner(frame, session, result.bestBefore(), play == null);
    frame.fillTranslucent(Frame.ALL, Palette.NIGHT, Math.min(150, age * 10));
    fireworks.draw(frame);
    report.draw(frame, panel, age);
    if (result.takesName()) {
      int top = panel.y() + report.height();
      PixelFont.centred(
          frame,
          session.setup().players() > 1 ? tr("YOUR TEAM'S NAME") : tr("YOUR NAME"),
          Widgets.CENTRE,
          top,
          Palette.RED);
      Box field = new Box(Widgets.CENTRE - 64, top + 14, 128, 19);
      name.draw(frame, field, "");
      frame.fillTranslucent(field, Palette.NIGHT, guard.calm() ? 0 : 170);
    }
    buttons.draw(frame, guard.calm());
  }

  @Override
  public Optional<Session> session() {
    return play == null ? Optional.empty() : Optional.of(session);
  }

  @Override
  public void save() {
    result.rename(Scores.nameFrom(name.text()));
  }

  private void celebrate() {
    fireworks.tick();
    if (result.won() && age % 14 == 0) {
      double x = Widgets.CENTRE + rng.sign() * rng.between(180, 300);
      double y = rng.between(40, 260);
      int colour = FIREWORKS[rng.below(FIREWORKS.length)];
      fireworks.burst(x, y, 70, colour, 2.2, 0.03);
      fireworks.ring(x, y, 22, colour);
    }
  }

  private void leave(Runnable next) {
    save();
    next.run();
  }

  /** Only a player with a pad is given letters to choose from. */
  private void layOut() {
    hasLetters = result.takesName() && bindings.padInUse();
    int height =
        report.height()
            + (result.takesName() ? NAME_HEIGHT : 0)
            + (hasLetters ? LETTERS_HEIGHT : 0)
            + 32;
    panel =
        Box.around(
            Widgets.CENTRE,
            Frame.HEIGHT / 2,
            Math.max(
                WIDTH, 20 + ways.stream().mapToInt(way -> PixelFont.width(way.label()) + 32).sum()),
            height);
    buttons.clear();
    buttons.addAll(
        Button.rowByLabel(
            new Box(panel.x() + 10, panel.bottom() - 28, panel.width() - 20, Button.HEIGHT), ways));
    if (hasLetters) {
      buttons.addAll(LetterPad.buttons(panel.y() + report.height() + NAME_HEIGHT + 2, name));
    }
  }
}
