package tricade.editor.shooter;

import static tricade.language.Messages.msg;

import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tricade.core.Event;
import tricade.editor.shell.widget.DrawnArea;
import tricade.editor.shell.widget.Sketch;
import tricade.gfx.Frame;
import tricade.play.View;

/**
 * A few seconds of a level, again and again. After an edit it goes on from the same moment, so that
 * a change shows at once.
 */
public final class LoopingPicture extends DrawnArea {
  /**
   * A run that has just begun.
   *
   * @param tick lets one pass, and reports what happens in it
   * @param ticks how long it is shown
   */
  public record Scene(View view, Consumer<Consumer<Event>> tick, int ticks) {}

  private final GamePicture picture = new GamePicture();
  private final Supplier<Scene> scenes;
  private @Nullable Scene scene;
  private int age;

  public LoopingPicture(Supplier<Scene> scenes) {
    super(msg("Live picture"));
    this.scenes = scenes;
    setName("live picture");
  }

  /** What is to be shown has changed; or has been replaced, and begins anew. */
  public void refresh(boolean replaced) {
    scene = null;
    age = replaced ? 0 : age;
  }

  /** With no ticks, it is drawn again only if it has been refreshed. */
  public void advance(int ticks) {
    if (ticks == 0 && scene != null) {
      return;
    }
    if (scene != null && age >= scene.ticks()) {
      refresh(true);
    }
    Scene shown = scene;
    if (shown == null) {
      shown = scenes.get();
      scene = shown;
      for (int tick = 0; tick < age; tick++) {
        shown.tick().accept(event -> {});
      }
    }
    for (int tick = 0; tick < ticks; tick++, age++) {
      List<Event> events = new ArrayList<>();
      shown.tick().accept(events::add);
      shown.view().tick(events);
    }
    picture.take(shown.view());
    repaint();
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = Sketch.smooth(graphics);
    g.setColor(Sketch.BACKGROUND);
    g.fillRect(0, 0, getWidth(), getHeight());
    int width = Math.min(getWidth(), getHeight() * Frame.WIDTH / Frame.HEIGHT);
    int height = width * Frame.HEIGHT / Frame.WIDTH;
    picture.paint(
        g, new Rectangle((getWidth() - width) / 2, (getHeight() - height) / 2, width, height));
    g.dispose();
  }
}
