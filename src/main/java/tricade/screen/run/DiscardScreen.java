package tricade.screen.run;

import java.util.ArrayList;
import java.util.List;
import tricade.core.Ticks;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.play.run.Session;
import tricade.screen.Navigator;
import tricade.screen.PagePainter;
import tricade.screen.SubScreen;
import tricade.ui.Button;
import tricade.ui.MenuItem;
import tricade.ui.Widgets;

/**
 * Asks before an unfinished run is given up, and offers to record its score. Keeping it is the
 * default.
 */
public final class DiscardScreen extends SubScreen {
  /** The occasions for asking, each in its own words. */
  public enum Question {
    NEW_RUN(
        "START A NEW RUN?",
        "A new run takes the place of this one.",
        "CONTINUE THIS RUN",
        " AND START"),
    RESTART("RESTART?", "Restarting ends this run.", "KEEP PLAYING", " AND RESTART"),
    DISCARD("DISCARD THIS RUN?", "It cannot be continued afterwards.", "KEEP IT", "");

    private final String title;
    private final String text;
    private final String keep;
    private final String then;

    Question(String title, String text, String keep, String then) {
      this.title = title;
      this.text = text;
      this.keep = keep;
      this.then = then;
    }
  }

  /**
   * What to ask about, and what each answer does.
   *
   * @param keep goes on with the run as it is
   * @param discard removes the run's file
   * @param next follows once the run has been given up
   */
  public record Request(
      Session run, Question question, Runnable keep, Runnable discard, Runnable next) {}

  private static final Box CARD = new Box(76, 62, RunCard.WIDTH, RunCard.HEIGHT);
  private static final Box PANEL = new Box(292, 62, 272, RunCard.HEIGHT);

  /** The second half of a double click must not land on a button that discards. */
  private static final int CLICK_DELAY = Ticks.of(0.5);

  private final PagePainter painter;
  private final RunCard card;
  private final Question question;
  private final int colour;
  private final String note;
  private int age;

  public DiscardScreen(
      Navigator navigator,
      RunScreens screens,
      PagePainter painter,
      Scorekeeper scorekeeper,
      Request request) {
    super(navigator);
    this.painter = painter;
    Session run = request.run();
    question = request.question();
    card = new RunCard(run);
    colour = run.game().colour();
    List<MenuItem> items = new ArrayList<>(List.of(new MenuItem(question.keep, request.keep())));
    int score = run.world().status().score();
    if (run.reachesBoard() && score > 0) {
      items.add(
          new MenuItem(
              question.then.isEmpty() ? "RECORD SCORE AND DISCARD" : "RECORD SCORE" + question.then,
              () -> {
                RecordedScore recorded = scorekeeper.record(run);
                // The run stays for as long as it is the only place that has the score.
                if (scorekeeper.saveNow()) {
                  request.discard().run();
                }
                navigator.show(screens.givenUpResult(run, recorded, request.next()));
              }));
    }
    items.add(
        new MenuItem(
            "DISCARD" + question.then,
            () -> {
              request.discard().run();
              request.next().run();
            }));
    items.add(new MenuItem("BACK", this::back));
    buttons.addAll(
        Button.column(
            new Box(
                PANEL.x() + 26,
                PANEL.bottom() - 14 - 28 * items.size(),
                PANEL.width() - 52,
                Button.HEIGHT + 2),
            28,
            items));
    note =
        score == 0
            ? "It has no score yet."
            : !run.reachesBoard()
                ? RecordedScore.whyNot(run) + ", so its score cannot be recorded."
                : "Its score would take place "
                    + (1
                        + scorekeeper.ranking(run.board()).stream()
                            .filter(other -> other.points() >= score)
                            .count())
                    + (scorekeeper.keepsScores()
                        ? "."
                        : ", but only until you quit: Keep scores is off.");
  }

  @Override
  public void tick(Input input) {
    if (++age > CLICK_DELAY || !(input.pointer().clicked() || input.pointer().moved())) {
      super.tick(input);
    }
  }

  @Override
  public void draw(Frame frame) {
    painter.drawBackdrop(frame);
    PixelFont.heading(frame, question.title, Widgets.CENTRE, 20, colour);
    card.draw(frame, CARD, true);
    Widgets.panel(frame, PANEL, Palette.STEEL);
    frame.drawCentred(Widgets.SPRITES.get("trophy").looped(age), PANEL.centreX(), PANEL.y() + 36);
    PixelFont.centred(frame, question.text, PANEL.centreX(), PANEL.y() + 66, Palette.WHITE);
    List<String> lines = PixelFont.wrap(note, PANEL.width() - 24);
    for (int i = 0; i < lines.size(); i++) {
      PixelFont.centred(
          frame, lines.get(i), PANEL.centreX(), PANEL.y() + 82 + i * PixelFont.LINE, Palette.SKY);
    }
    buttons.draw(frame);
    painter.drawHint(frame, "↑ ↓ choose   •   {confirm} confirm   •   {back} back");
  }
}
