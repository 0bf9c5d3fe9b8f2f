package tricade.editor.panel;

import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import javax.swing.JDesktopPane;
import javax.swing.event.InternalFrameAdapter;
import javax.swing.event.InternalFrameEvent;
import org.jspecify.annotations.Nullable;
import tricade.editor.document.Document;
import tricade.editor.tool.ToolSettings;

/** The middle of the editor, which holds one internal window for each open level. */
public final class LevelWindows extends JDesktopPane {
  private static final int CASCADE_STEP = 28;

  private final ToolSettings toolSettings;
  private final List<LevelFrame> frames = new ArrayList<>();
  private final List<Runnable> listeners = new ArrayList<>();
  private final List<Runnable> cursorListeners = new ArrayList<>();
  private Consumer<LevelFrame> closeRequest = this::close;
  private @Nullable LevelFrame active;
  private boolean grid;

  public LevelWindows(ToolSettings toolSettings, boolean grid) {
    this.toolSettings = toolSettings;
    this.grid = grid;
    toolSettings.onChange(this::repaint);
  }

  /** Called when another level becomes the active one, and when any changes. */
  public void onChange(Runnable listener) {
    listeners.add(listener);
  }

  void onCursorMove(Runnable listener) {
    cursorListeners.add(listener);
  }

  public void onCloseRequest(Consumer<LevelFrame> handler) {
    closeRequest = handler;
  }

  public Optional<LevelFrame> active() {
    return Optional.ofNullable(active);
  }

  public List<LevelFrame> frames() {
    return List.copyOf(frames);
  }

  public List<Document> documents() {
    return frames.stream().map(LevelFrame::document).toList();
  }

  public Optional<LevelFrame> frameOf(Path file) {
    return frames.stream().filter(frame -> frame.document().isFile(file)).findFirst();
  }

  public LevelFrame show(Document document) {
    boolean fill = active == null || active.isMaximum();
    LevelFrame frame =
        new LevelFrame(document, toolSettings, () -> cursorListeners.forEach(Runnable::run));
    frame.view().showGrid(grid);
    frame.addInternalFrameListener(
        new InternalFrameAdapter() {
          @Override
          public void internalFrameActivated(InternalFrameEvent event) {
            active = frame;
            changed();
          }

          @Override
          public void internalFrameClosing(InternalFrameEvent event) {
            closeRequest.accept(frame);
          }
        });
    document.onChange(this::changed);
    frame.setBounds(cascaded(frames.size()));
    frames.add(frame);
    add(frame);
    frame.setVisible(true);
    frame.maximise(fill);
    activate(frame);
    return frame;
  }

  public void activate(LevelFrame frame) {
    active = frame;
    frame.activate();
    changed();
  }

  /** Closes it without asking. */
  public void close(LevelFrame frame) {
    frames.remove(frame);
    frame.dispose();
    if (active == null || !frames.contains(active)) {
      active = frames.isEmpty() ? null : frames.get(frames.size() - 1);
    }
    active().ifPresent(LevelFrame::activate);
    changed();
  }

  public void activateNext() {
    active().ifPresent(frame -> activate(frames.get((frames.indexOf(frame) + 1) % frames.size())));
  }

  public boolean gridShown() {
    return grid;
  }

  public void toggleGrid() {
    grid = !grid;
    frames.forEach(frame -> frame.view().showGrid(grid));
    changed();
  }

  public void tile() {
    int columns = (int) Math.ceil(Math.sqrt(frames.size()));
    arrange(
        i -> {
          int rows = (frames.size() + columns - 1) / columns;
          return new Rectangle(
              i % columns * getWidth() / columns,
              i / columns * getHeight() / rows,
              getWidth() / columns,
              getHeight() / rows);
        });
  }

  public void cascade() {
    arrange(this::cascaded);
  }

  private void arrange(IntFunction<Rectangle> place) {
    for (int i = 0; i < frames.size(); i++) {
      frames.get(i).maximise(false);
      frames.get(i).setBounds(place.apply(i));
      frames.get(i).toFront();
    }
    active().ifPresent(LevelFrame::toFront);
  }

  private Rectangle cascaded(int index) {
    int offset = index % 6 * CASCADE_STEP;
    return new Rectangle(
        offset, offset, Math.max(300, getWidth() * 3 / 4), Math.max(260, getHeight() * 3 / 4));
  }

  private void changed() {
    listeners.forEach(Runnable::run);
  }
}
