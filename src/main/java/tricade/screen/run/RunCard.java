package tricade.screen.run;

import static tricade.language.Messages.tr;

import org.jspecify.annotations.Nullable;
import tricade.core.Status;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.play.Game;
import tricade.play.ModeInfo;
import tricade.play.View;
import tricade.play.run.Rival;
import tricade.play.run.Session;
import tricade.play.run.Slot;
import tricade.screen.Miniature;
import tricade.ui.Widgets;

/** An unfinished run at a glance: what it is, the field as it was left, and how far it has come. */
public final class RunCard {
  public static final int WIDTH = 200;
  public static final int HEIGHT = 238;
  private static final int PICTURE_TOP = 20;

  private final Game game;
  private final String title;
  private final String levelLabel;
  private final Status status;
  private final String marks;
  private final Bitmap picture = new Bitmap(WIDTH - 8, Frame.HEIGHT / 2);

  /** The view that tells how a contest stands; null for any other run. */
  private final @Nullable View contest;

  public RunCard(Session session) {
    contest = session.modeInfo().allows(ModeInfo.Feature.CONTEST) ? session.view() : null;
    game = session.game();
    title =
        session.slot().label(game)
            + session
                .rival()
                .map(Rival::name)
                .filter(name -> !name.isEmpty())
                .map(name -> " • " + name)
                .orElse("");
    marks =
        Widgets.capitals(session.setup().difficulty().label().shown())
            + session
                .standing()
                .mark()
                .filter(mark -> session.slot().kind() != Slot.Kind.CONSOLE)
                .map(mark -> " • " + mark.shown())
                .orElse("");
    levelLabel = game.levelLabel(session.setup().mode());
    status = session.world().status();

    Frame whole = new Frame();
    session.view().draw(whole);
    Miniature.draw(
        picture,
        new Box(0, 0, picture.width, picture.height),
        session.view(),
        whole,
        session.view().focusX());
  }

  /** Where the picture is, on a card in that box. */
  public Box picture(Box card) {
    return new Box(card.x() + 4, card.y() + PICTURE_TOP, picture.width, picture.height);
  }

  /** The box may be taller than the card needs, to make room for buttons. */
  public void draw(Frame frame, Box card, boolean chosen) {
    Widgets.panel(frame, card, chosen ? game.colour() : Palette.STEEL);
    PixelFont.centred(
        frame,
        PixelFont.fit(title, WIDTH - 12),
        card.centreX(),
        card.y() + 4,
        chosen ? Palette.YELLOW : Palette.SILVER);
    Box place = picture(card);
    frame.draw(picture, place.x(), place.y());
    frame.fill(new Box(place.x(), place.y() - 2, place.width(), 12), Palette.NIGHT);
    PixelFont.centred(frame, marks, place.centreX(), place.y() - 4, Palette.GREY);
    int y = place.bottom() + 6;
    if (contest != null) {
      contest.drawSummary(frame, new Box(card.x(), y - 7, card.width(), contest.summaryHeight()));
      return;
    }
    Widgets.caption(frame, levelLabel, Integer.toString(status.level()), card.centreX() - 64, y);
    Widgets.caption(frame, tr("SCORE"), Widgets.number(status.score()), card.centreX(), y);
    Widgets.caption(frame, tr("LIVES"), Integer.toString(status.lives()), card.centreX() + 64, y);
  }
}
