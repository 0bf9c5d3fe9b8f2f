package tricade.bricks.view;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tricade.bricks.BricksWorld;
import tricade.bricks.level.Level;
import tricade.core.LevelResult;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.ui.Widgets;

/** How a run through a list of levels looks. */
final class BricksView extends RoundView {
  private static final List<String> SONGS = List.of("bricks", "bricks-2", "bricks-3", "bricks-4");
  private static final int ROUNDS_A_SONG = 8;

  private static final List<String> STORY =
      List.of(
          "The Idol built every wall you broke.",
          "Now it is one more heap of bricks,",
          "and the way home lies open.",
          "",
          "Thank you for playing.");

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
  String roundLabel() {
    return "ROUND";
  }

  @Override
  List<String> announcement() {
    Level level = round.level();
    String title = "ROUND " + world.roundNumber();
    if (level.rules().hasBoss()) {
      return List.of(title, level.name(), level.rules().boss().weakness().shown());
    }
    return level.author().isEmpty()
        ? List.of(title, level.name())
        : List.of(title, level.name(), "by " + level.author());
  }

  /** The last round's tally stands in the open field until the serve, and then moves aside. */
  @Override
  void drawProgress(Frame frame, int x) {
    BricksHud.drawRound(
        frame, round, "ROUND", world.roundNumber() + " of " + world.levels().size(), x);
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
