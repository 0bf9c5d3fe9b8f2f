package tricade.screen.run;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;

import java.util.ArrayList;
import java.util.List;
import tricade.core.Ticks;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.language.Message;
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
        msg("START A NEW RUN?"),
        msg("A new run takes the place of this one."),
        msg("CONTINUE THIS RUN"),
        msg("RECORD SCORE AND START"),
        msg("DISCARD AND START")),
    RESTART(
        msg("RESTART?"),
        msg("Restarting ends this run."),
        msg("KEEP PLAYING"),
        msg("RECORD SCORE AND RESTART"),
        msg("DISCARD AND RESTART")),
    DISCARD(
        msg("DISCARD THIS RUN?"),
        msg("It cannot be continued afterwards."),
        msg("KEEP IT"),
        msg("RECORD SCORE AND DISCARD"),
        msg("DISCARD"));

    private final Message title;
    private final Message text;
    private final Message keep;
    private final Message recordFirst;
    private final Message discard;

    Question(Message title, Message text, Message keep, Message recordFirst, Message discard) {
      this.title = title;
      this.text = text;
      this.keep = keep;
      this.recordFirst = recordFirst;
      this.discard = discard;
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
    List<MenuItem> items =
        new ArrayList<>(List.of(new MenuItem(question.keep.shown(), request.keep())));
    if (run.reachesBoard() && run.world().status().score() > 0) {
      items.add(
          new MenuItem(
              question.recordFirst.shown(),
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
            question.discard.shown(),
            () -> {
              request.discard().run();
              request.next().run();
            }));
    items.add(new MenuItem(tr("BACK"), this::back));
    buttons.addAll(
        Button.column(
            new Box(
                PANEL.x() + 12,
                PANEL.bottom() - 6 - 26 * items.size(),
                PANEL.width() - 24,
                Button.HEIGHT + 2),
            26,
            items));
    note = note(run, scorekeeper);
  }

  private static String note(Session run, Scorekeeper scorekeeper) {
    int score = run.world().status().score();
    if (score == 0) {
      return tr("It has no score yet.");
    } else if (!run.reachesBoard()) {
      return RecordedScore.whyNot(run);
    }
    long place =
        1
            + scorekeeper.ranking(run.board()).stream()
                .filter(other -> other.points() >= score)
                .count();
    return scorekeeper.keepsScores()
        ? tr("Its score would take place %d.", place)
        : tr("Its score would take place %d, but only until you quit: Keep scores is off.", place);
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
    PixelFont.heading(frame, question.title.shown(), Widgets.CENTRE, 20, colour);
    card.draw(frame, CARD, true);
    Widgets.panel(frame, PANEL, Palette.STEEL);
    frame.drawCentred(Widgets.SPRITES.get("trophy").looped(age), PANEL.centreX(), PANEL.y() + 36);
    int y =
        PixelFont.centred(
            frame,
            PixelFont.wrap(question.text.shown(), PANEL.width() - 16),
            PANEL.centreX(),
            PANEL.y() + 58,
            Palette.WHITE);
    PixelFont.centred(
        frame, PixelFont.wrap(note, PANEL.width() - 16), PANEL.centreX(), y + 3, Palette.SKY);
    buttons.draw(frame);
    painter.drawHint(frame, tr("↑ ↓ choose  •  {confirm} confirm  •  {back} back"));
  }
}
