package tricade.screen.run;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tricade.core.Outcome;
import tricade.core.Rng;
import tricade.core.Status;
import tricade.core.Ticks;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.Particles;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.play.run.RunPainter;
import tricade.play.run.Session;
import tricade.screen.Bindings;
import tricade.screen.Navigator;
import tricade.screen.Screen;
import tricade.store.Settings;
import tricade.ui.Button;
import tricade.ui.Buttons;
import tricade.ui.LetterPad;
import tricade.ui.MenuItem;
import tricade.ui.TextField;
import tricade.ui.Widgets;

/** The end of a run: the reason, the score, and the name to record it under. */
public final class ResultScreen implements Screen {
  private static final int LONGEST_NAME = 12;

  /** Keys count only once the player has stopped hammering them for this long. */
  private static final int CALM_TICKS = Ticks.of(0.65);

  private static final int[] FIREWORKS = {
    Palette.YELLOW, Palette.CYAN, Palette.MAGENTA, Palette.GREEN, Palette.ORANGE
  };

  private final Navigator navigator;
  private final Bindings bindings;
  private final Settings settings;
  private final Session session;
  private final RecordedScore score;

  /** The screen that the run was played on; null if it was given up rather than finished. */
  private final @Nullable PlayScreen play;

  private final Status status;
  private final boolean won;
  private final int bestBefore;
  private final int place;
  private final Box panel;
  private final TextField name = new TextField(LONGEST_NAME);
  private final Buttons buttons = new Buttons();
  private final Particles fireworks = new Particles();
  private final Rng rng = new Rng(3);
  private int age;
  private int calm;

  private ResultScreen(
      Navigator navigator,
      Bindings bindings,
      Settings settings,
      Session session,
      RecordedScore score,
      @Nullable PlayScreen play,
      List<MenuItem> ways) {
    this.navigator = navigator;
    this.bindings = bindings;
    this.settings = settings;
    this.session = session;
    this.score = score;
    this.play = play;
    status = session.world().status();
    won = session.world().outcome() == Outcome.WON;
    bestBefore = score.bestBefore();
    place = score.place();
    name.suggest(score.suggestedName());
    int height = score.counts() ? 244 : 164;
    panel =
        Box.around(
            Widgets.CENTRE,
            Frame.HEIGHT / 2,
            Math.max(
                320, 20 + ways.stream().mapToInt(way -> PixelFont.width(way.label()) + 32).sum()),
            height);
    buttons.addAll(
        Button.rowByLabel(
            new Box(panel.x() + 10, panel.bottom() - 28, panel.width() - 20, Button.HEIGHT),
            ways.stream()
                .map(way -> new MenuItem(way.label(), () -> leave(way.action())))
                .toList()));
    if (score.counts()) {
      buttons.addAll(LetterPad.buttons(panel.y() + 152, name));
    }
  }

  public static Screen ofFinished(
      Navigator navigator,
      Bindings bindings,
      Settings settings,
      ResultChoices choices,
      PlayScreen play,
      RecordedScore score) {
    return new ResultScreen(
        navigator, bindings, settings, play.run(), score, play, choices.after(play, score));
  }

  public static Screen ofGivenUp(
      Navigator navigator,
      Bindings bindings,
      Settings settings,
      Session session,
      RecordedScore score,
      Runnable next) {
    return new ResultScreen(
        navigator,
        bindings,
        settings,
        session,
        score,
        null,
        List.of(new MenuItem("SAVE SCORE", next)));
  }

  @Override
  public void tick(Input input) {
    if (play != null && !session.ended()) {
      // It has been rewound, or the console has loaded another run.
      leave(play::resume);
      return;
    } else if (play != null) {
      session.tickIdle();
    }
    age++;
    celebrate();
    if (calm < CALM_TICKS) {
      calm = bindings.controls(session.game(), input).firePressed() ? 0 : calm + 1;
      return;
    }
    name.tick(input);
    buttons.tick(input.withoutSpaceKey(), () -> leave(navigator::showMenu));
  }

  @Override
  public void draw(Frame frame) {
    RunPainter.drawWithoutBanner(
        frame, session.view(), bestBefore, play == null || settings.reducedFlashes);
    frame.fillTranslucent(Frame.ALL, Palette.NIGHT, Math.min(150, age * 10));
    fireworks.draw(frame);
    int colour = won ? Palette.YELLOW : Palette.RED;
    int top = panel.y();
    Widgets.panel(frame, panel, colour);
    PixelFont.heading(
        frame,
        won ? "VICTORY!" : play == null ? "RUN ENDED" : "GAME OVER",
        Widgets.CENTRE,
        top + 8,
        colour);
    PixelFont.centred(
        frame,
        play == null
            ? "You left it unfinished"
            : (won ? "" : "You lost. ") + session.world().ending(),
        Widgets.CENTRE,
        top + 36,
        Palette.SKY);
    Widgets.counter(frame, "SCORE", status.score(), Widgets.CENTRE, top + 58);
    Widgets.caption(
        frame,
        session.game().levelLabel(session.setup().mode()),
        Integer.toString(status.level()),
        Widgets.CENTRE - (won ? 66 : 90),
        top + 62);
    Widgets.caption(
        frame, "BEST", Integer.toString(bestBefore), Widgets.CENTRE + (won ? 66 : 90), top + 62);
    for (int side = -1; won && side <= 1; side += 2) {
      frame.drawCentred(
          Widgets.SPRITES.get("trophy").looped(age),
          Widgets.CENTRE + side * (panel.width() / 2 - 36),
          top + 40);
    }
    drawNameEntry(frame, top);
    buttons.draw(frame, calm >= CALM_TICKS);
  }

  @Override
  public Optional<Session> session() {
    return play == null ? Optional.empty() : Optional.of(session);
  }

  @Override
  public void save() {
    score.rename(name.text());
  }

  private void drawNameEntry(Frame frame, int top) {
    if (!score.counts()) {
      PixelFont.centred(
          frame,
          RecordedScore.whyNot(session) + ", so not recorded",
          Widgets.CENTRE,
          top + 108,
          Palette.ORANGE);
      return;
    }
    if (status.score() <= bestBefore) {
      PixelFont.centred(frame, "PLACE " + place, Widgets.CENTRE, top + 92, Palette.SKY);
    } else {
      PixelFont.centred(
          frame,
          "★ NEW BEST SCORE ★",
          Widgets.CENTRE,
          top + 92,
          age / 20 % 2 == 0 ? Palette.YELLOW : Palette.ORANGE);
    }
    PixelFont.centred(frame, "ENTER YOUR NAME", Widgets.CENTRE, top + 110, Palette.RED);
    name.draw(frame, new Box(Widgets.CENTRE - 64, top + 125, 128, 19), "");
  }

  private void celebrate() {
    fireworks.tick();
    if (won && age % 14 == 0) {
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
}
