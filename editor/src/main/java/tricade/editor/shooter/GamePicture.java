package tricade.editor.shooter;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.List;
import tricade.content.LoadedPacks;
import tricade.content.shooter.Definitions;
import tricade.content.shooter.ShooterLevel;
import tricade.content.shooter.ShooterType;
import tricade.core.Difficulty;
import tricade.core.Edition;
import tricade.gfx.Drawing;
import tricade.gfx.Frame;
import tricade.gfx.Pictures;
import tricade.play.Game;
import tricade.play.RunLevels;
import tricade.play.Setup;
import tricade.play.View;

/** What a game's own view draws, for the editor to show. */
public final class GamePicture {
  private final Frame frame = new Frame();
  private final BufferedImage image = Pictures.opaque(Frame.WIDTH, Frame.HEIGHT);

  /**
   * A run of that level alone, which carries nothing that it does not use, and so is quick to
   * begin.
   */
  public static <T extends ShooterLevel<T, B>, B> Setup setupOf(
      Game game, ShooterType<T, B> type, T level, Difficulty difficulty) {
    RunLevels levels =
        new RunLevels(
            type.carried("", List.of(level), Definitions.none()),
            null,
            new LoadedPacks(),
            Edition.LATEST);
    return new Setup(1, game.packMode(), difficulty, levels, 1, false, 0, 1, "", List.of(), "");
  }

  public void take(View view) {
    Drawing.inTurn(
        () -> {
          frame.begin(false);
          view.draw(frame);
          frame.flatten();
        });
    System.arraycopy(frame.pixels, 0, Pictures.pixels(image), 0, frame.pixels.length);
  }

  public void paint(Graphics2D g, Rectangle place) {
    g.drawImage(image, place.x, place.y, place.width, place.height, null);
  }
}
