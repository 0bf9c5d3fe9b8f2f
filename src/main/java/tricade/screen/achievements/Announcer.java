package tricade.screen.achievements;

import static tricade.language.Messages.tr;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import tricade.core.Ticks;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.play.achievement.Achievement;
import tricade.play.achievement.Achievements;
import tricade.screen.Screen;
import tricade.screen.Sounds;
import tricade.ui.Widgets;

/**
 * Tells the player of what they have earned. In play that is a chime, and one line along the foot
 * of the picture as soon as nothing is played there. Its plate waits until play has stopped.
 */
public final class Announcer {
  private static final int TICKS = Ticks.of(4);
  private static final int SLIDE_TICKS = 8;

  private final Achievements achievements;
  private final Sounds sounds;
  private final Deque<Achievement> lines = new ArrayDeque<>();
  private final Deque<Achievement> plates = new ArrayDeque<>();
  private int lineAge;
  private int plateAge;

  public Announcer(Achievements achievements, Sounds sounds) {
    this.achievements = achievements;
    this.sounds = sounds;
  }

  /** Says whether it has anything on show. */
  public boolean tick(Screen screen) {
    achievements
        .takeNews()
        .ifPresent(
            earned -> {
              sounds.playMenu("achievement");
              lines.add(earned);
              plates.add(earned);
            });
    if (!screen.inPlay()) {
      lines.clear();
    }
    lineAge = aged(lines, lineAge, footIsFree(screen));
    plateAge = aged(plates, plateAge, !screen.inPlay());
    return lineAge > 0 || plateAge > 0;
  }

  public void draw(Frame frame, Screen screen) {
    if (plateAge > 0 && !screen.inPlay()) {
      drawPlate(frame, plates.getFirst());
    } else if (lineAge > 0 && footIsFree(screen)) {
      drawLine(frame, lines.getFirst());
    }
  }

  /** A race shows its lead there. */
  private static boolean footIsFree(Screen screen) {
    return screen.inPlay()
        && screen
            .session()
            .filter(run -> run.rival().isEmpty() && (run.ended() || !run.view().playsAtFoot()))
            .isPresent();
  }

  /** One that is cut short starts again, unless there was time to read it. */
  private static int aged(Deque<Achievement> queue, int age, boolean mayShow) {
    if (queue.isEmpty()) {
      return 0;
    } else if (age >= (mayShow ? TICKS : TICKS / 3)) {
      queue.removeFirst();
      return 0;
    }
    return mayShow ? age + 1 : 0;
  }

  private void drawLine(Frame frame, Achievement earned) {
    String words = "★ " + earned.label().shown();
    int width = PixelFont.width(words) + 8;
    Box box = new Box(0, Frame.HEIGHT - 11 + hidden(lineAge, 11), width, 11);
    frame.fill(box, Palette.NIGHT);
    frame.fill(box.x(), box.y(), width, 1, Palette.YELLOW);
    PixelFont.left(frame, words, box.x() + 4, box.y() - 1, Palette.YELLOW);
  }

  private void drawPlate(Frame frame, Achievement earned) {
    String title =
        earned.reward().isPresent() ? tr("ACHIEVEMENT, WITH A NEW LOOK") : tr("ACHIEVEMENT");
    String name = earned.label().shown();
    int width = PixelFont.width(List.of(title, name)) + 56;
    Box box = new Box(3 - hidden(plateAge, width + 4), Frame.HEIGHT - 45, width, 42);
    Box tile = new Box(box.x() + 3, box.y() + 3, 36, 36);
    frame.fill(box.grown(-1), Palette.NIGHT);
    Widgets.panel(frame, box, Palette.YELLOW);
    Tiles.draw(frame, tile, Palette.YELLOW, true);
    frame.drawCentred(earned.icon(), tile.centreX(), tile.centreY());
    PixelFont.left(frame, title, tile.right() + 8, box.y() + 7, Palette.RED);
    PixelFont.left(frame, name, tile.right() + 8, box.y() + 21, Palette.WHITE);
  }

  /** How much of that length is outside the picture, as it slides in and out. */
  private static int hidden(int age, int length) {
    return length * Math.max(0, SLIDE_TICKS - Math.min(age, TICKS - age)) / SLIDE_TICKS;
  }
}
