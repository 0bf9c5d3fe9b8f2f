package tricade.screen.replay;

import static tricade.language.Messages.tr;

import java.util.ArrayList;
import java.util.List;
import tricade.core.BadInput;
import tricade.core.Ticks;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.play.Dates;
import tricade.play.replay.Replay;
import tricade.play.replay.ReplayPlayer;
import tricade.ui.Widgets;

/** The chosen replay of the list: playing at half size, with its figures below. */
final class ReplayDetails {
  static final Box BOX = new Box(304, 40, 328, 278);
  private static final Box PICTURE =
      new Box(BOX.x() + 4, BOX.y() + 4, Frame.WIDTH / 2, Frame.HEIGHT / 2);

  private ReplayDetails() {}

  /** It goes round and round. A damaged part is reported when the replay is watched. */
  static void tick(ReplayPlayer playback) {
    try {
      if (playback.position() == playback.length()) {
        playback.seek(0);
      }
      playback.tick();
    } catch (BadInput damaged) {
      playback.seek(playback.length());
    }
  }

  static void draw(Frame frame, Frame scratch, ReplayCard card) {
    frame.fill(PICTURE, Palette.BLACK);
    card.problem()
        .ifPresent(
            why ->
                PixelFont.centred(
                    frame,
                    PixelFont.wrap(why, PICTURE.width() - 20).stream().limit(10).toList(),
                    PICTURE.centreX(),
                    PICTURE.y() + 40,
                    Palette.YELLOW));
    card.loaded()
        .ifPresent(
            run -> {
              run.playback().session().view().draw(scratch);
              scratch.flatten();
              frame.drawHalved(scratch, Widgets.CENTRE, PICTURE);
              drawFacts(frame, card, run);
            });
  }

  private static void drawFacts(Frame frame, ReplayCard card, ReplayCard.Loaded run) {
    Replay replay = run.replay();
    String player = replay.credit().player();
    int y = PICTURE.bottom() + 2;
    Widgets.caption(
        frame, tr("PLAYER"), player.isEmpty() ? "-" : PixelFont.fit(player, 84), BOX.x() + 48, y);
    Widgets.caption(frame, tr("SCORE"), Widgets.number(run.finish().score()), BOX.x() + 132, y);
    Widgets.caption(
        frame,
        run.game().levelLabel(replay.setup().mode()),
        Integer.toString(run.finish().level()),
        BOX.x() + 210,
        y);
    Widgets.caption(frame, tr("TIME"), Ticks.clock(replay.ticks()), BOX.x() + 286, y);
    PixelFont.centred(
        frame, String.join(" • ", marks(card, replay)), BOX.centreX(), y + 25, Palette.GREY);
    replay
        .credit()
        .raced()
        .ifPresent(
            other -> {
              String name =
                  other.player().isEmpty() ? tr("RIVAL") : PixelFont.fit(other.player(), 84);
              List<String> lines =
                  PixelFont.wrapEvenly(
                      tr("A race against %1$s, who scored %2$,d", name, other.score()),
                      PICTURE.width() - 8);
              Box strip =
                  new Box(
                      PICTURE.x(), PICTURE.y(), PICTURE.width(), lines.size() * PixelFont.LINE + 1);
              frame.fillTranslucent(strip, Palette.NIGHT, 220);
              PixelFont.centred(frame, lines, strip.centreX(), strip.y(), Palette.YELLOW);
            });
  }

  private static List<String> marks(ReplayCard card, Replay replay) {
    List<String> marks =
        new ArrayList<>(
            List.of(
                card.item()
                    .ranked()
                    .map(place -> Dates.day(place.score().date()))
                    .orElseGet(() -> Dates.moment(card.item().changedAt())),
                Widgets.capitals(replay.setup().difficulty().label().shown())));
    if (replay.setup().players() > 1) {
      marks.add(tr("2P"));
    }
    replay.standing().mark().ifPresent(mark -> marks.add(mark.shown()));
    return marks;
  }
}
