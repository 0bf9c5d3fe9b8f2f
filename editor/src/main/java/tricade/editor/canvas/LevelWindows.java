package tricade.editor.canvas;

import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import javax.swing.JDesktopPane;
import javax.swing.event.InternalFrameAdapter;
import javax.swing.event.InternalFrameEvent;
import org.jspecify.annotations.Nullable;
import tricade.bricks.level.Layout;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.content.Parsed;
import tricade.editor.document.Document;
import tricade.editor.document.PlayTrace;
import tricade.editor.tool.ToolSettings;
import tricade.store.Disk;
import tricade.store.pack.PackFiles;

/** The middle of the editor, which holds one internal window for each open level. */
public final class LevelWindows extends JDesktopPane {
  private static final int CASCADE_STEP = 28;

  private final ToolSettings toolSettings;
  private final List<LevelFrame> frames = new ArrayList<>();
  private final List<Runnable> listeners = new ArrayList<>();
  private final List<Runnable> cursorListeners = new ArrayList<>();
  private Runnable leaving = () -> {};
  private Consumer<Document> closed = document -> {};
  private Consumer<LevelFrame> closeRequest = this::close;
  private @Nullable LevelFrame active;
  private boolean grid;
  private boolean wholeField = true;
  private Map<Layout, PlayTrace> traces = Map.of();

  public LevelWindows(ToolSettings toolSettings, boolean grid) {
    this.toolSettings = toolSettings;
    this.grid = grid;
    toolSettings.onChange(this::repaint);
  }

  /** Called when another level becomes the active one, and when any changes. */
  public void onChange(Runnable listener) {
    listeners.add(listener);
  }

  /**
   * Called while a level is still in front, before another takes its place or it is asked to close.
   */
  public void onLeave(Runnable handler) {
    leaving = handler;
  }

  public void onCursorMove(Runnable listener) {
    cursorListeners.add(listener);
  }

  public void onClosed(Consumer<Document> handler) {
    closed = handler;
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

  public Optional<LevelFrame> frameOf(Parsed<Level> parsed) {
    return frames.stream().filter(frame -> frame.shows(parsed)).findFirst();
  }

  /** The windows of those of the levels that are open. */
  public List<LevelFrame> framesOf(List<Parsed<Level>> levels) {
    return levels.stream().flatMap(parsed -> frameOf(parsed).stream()).toList();
  }

  /**
   * That level as the designer sees it: with its unsaved edits, and its comments. Throws if it
   * cannot be read.
   */
  public Level current(Parsed<Level> parsed) {
    return frameOf(parsed)
        .map(frame -> frame.document().level().withName(frame.document().title()))
        .orElseGet(
            () ->
                (parsed.editable()
                        ? PackFiles.readLevel(LevelType.LEVELS, Disk.path(parsed.file()))
                        : parsed)
                    .levelOrThrow()
                    .withName(parsed.title()));
  }

  public LevelFrame show(Document document) {
    boolean fill = active == null || active.isMaximum();
    LevelFrame frame =
        new LevelFrame(document, toolSettings, () -> cursorListeners.forEach(Runnable::run));
    frame.view().show(grid, wholeField);
    frame.view().showTrace(traces.get(document.level().layout()));
    frame.addInternalFrameListener(
        new InternalFrameAdapter() {
          @Override
          public void internalFrameActivated(InternalFrameEvent event) {
            setActive(frame);
            changed();
          }

          @Override
          public void internalFrameClosing(InternalFrameEvent event) {
            requestClose(frame);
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
    setActive(frame);
    frame.toFront();
    frame.activate();
    changed();
  }

  /** Closes it without asking. */
  public void close(LevelFrame frame) {
    closed.accept(frame.document());
    frames.remove(frame);
    frame.dispose();
    if (active == null || !frames.contains(active)) {
      active = frames.isEmpty() ? null : frames.get(frames.size() - 1);
    }
    active().ifPresent(LevelFrame::activate);
    changed();
  }

  public void activateNext(int step) {
    active()
        .ifPresent(
            frame ->
                activate(frames.get(Math.floorMod(frames.indexOf(frame) + step, frames.size()))));
  }

  void requestClose(LevelFrame frame) {
    leaving.run();
    closeRequest.accept(frame);
  }

  /** Each shows on the level that it was played on, be that open now or later. */
  public void showTraces(Map<Layout, PlayTrace> played) {
    traces = played;
    frames.forEach(frame -> frame.view().showTrace(played.get(frame.document().level().layout())));
  }

  public boolean wholeFieldShown() {
    return wholeField;
  }

  public void toggleWholeField() {
    wholeField = !wholeField;
    frames.forEach(frame -> frame.view().show(grid, wholeField));
    changed();
  }

  public boolean gridShown() {
    return grid;
  }

  public void toggleGrid() {
    grid = !grid;
    frames.forEach(frame -> frame.view().show(grid, wholeField));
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

  private void setActive(LevelFrame frame) {
    if (active != null && !frame.equals(active) && frames.contains(active)) {
      leaving.run();
    }
    active = frame;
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
