package tricade.bricks.view;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tricade.bricks.BricksWorld;
import tricade.bricks.level.Level;
import tricade.core.LevelResult;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.language.Message;
import tricade.play.LevelNoun;
import tricade.shipped.ShippedTitles;
import tricade.ui.Widgets;

/** How a run through a list of levels looks. */
final class BricksView extends RoundView {
  private static final List<String> SONGS = List.of("bricks", "bricks-2", "bricks-3", "bricks-4");
  private static final int ROUNDS_A_SONG = 8;

  private static final Message STORY =
      msg(
          """
          The Idol built every wall you broke.
          Now it is one more heap of bricks,
          and the way home lies open.

          Thank you for playing.""");

  private final BricksWorld world;
  private final @Nullable String packSong;

  BricksView(BricksWorld world, @Nullable String packSong) {
    super(world, STORY);
    this.world = world;
    this.packSong = packSong;
  }

  @Override
  Optional<LevelResult> cleared() {
    return world.lastResult();
  }

  @Override
  Message clearedTitle(int number) {
    return msg("ROUND %d CLEAR", number);
  }

  @Override
  List<String> announcement() {
    Level level = round.level();
    String title = LevelNoun.ROUND.numbered(world.roundNumber()).shown();
    String name = ShippedTitles.shown(level.name());
    if (level.rules().hasBoss()) {
      return List.of(title, name, level.rules().boss().weakness().shown());
    }
    return level.author().isEmpty()
        ? List.of(title, name)
        : List.of(title, name, tr("by %s", level.author()));
  }

  /** The last round's tally stands in the open field until the serve, and then moves aside. */
  @Override
  void drawProgress(Frame frame, int x) {
    hud.drawRound(
        frame,
        round,
        LevelNoun.ROUND.label().shown(),
        tr("%1$d of %2$d", world.roundNumber(), world.levels().size()),
        ShippedTitles.shown(round.level().name()),
        x);
    if (round.tally().ticks() == 0 && round.awaitingServe()) {
      hud.tally.drawLarge(frame);
    } else {
      hud.tally.draw(frame, new Box(x - BricksHud.WIDTH / 2, 208, BricksHud.WIDTH, 108));
    }
    if (round.paddles().size() == 1) {
      frame.drawCentred(Widgets.SPRITES.still("logo.bricks"), x, 334);
    }
  }

  @Override
  String roundSong() {
    return SONGS.get((world.roundNumber() - 1) / ROUNDS_A_SONG % SONGS.size());
  }

  @Override
  public String song() {
    return packSong != null ? packSong : super.song();
  }
}
