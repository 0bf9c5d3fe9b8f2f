package tricade.editor.shell.frame;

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
import tricade.content.ContentType;
import tricade.content.Parsed;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.document.LevelSource;

/** The middle of the editor, which holds one internal window for each open level. */
public final class LevelWindows extends JDesktopPane {
  private static final int CASCADE_STEP = 28;

  private final List<Workbench<?>> workbenches = new ArrayList<>();
  private final List<LevelFrame> frames = new ArrayList<>();
  private final List<Runnable> listeners = new ArrayList<>();
  private final List<Runnable> cursorListeners = new ArrayList<>();

  private Consumer<Document<?>> closed = document -> {};
  private Consumer<LevelFrame> closeRequest = this::close;
  private @Nullable LevelFrame active;

  public void add(Workbench<?> workbench) {
    workbenches.add(workbench);
  }

  public List<Workbench<?>> workbenches() {
    return List.copyOf(workbenches);
  }

  @SuppressWarnings("unchecked") // Equal types hold the same class of level.
  public <T> Workbench<T> workbench(ContentType<T> type) {
    return (Workbench<T>)
        workbenches.stream().filter(each -> each.type().equals(type)).findFirst().orElseThrow();
  }

  /** The view in front, if it is of that class. */
  public <V extends LevelView> Optional<V> front(Class<V> kind) {
    return active().map(LevelFrame::view).filter(kind::isInstance).map(kind::cast);
  }

  /** Applies what is typed but not yet confirmed; call it before anything reads a level. */
  public void commit() {
    active().ifPresent(frame -> frame.view().commit());
  }

  /** A window that fills the desktop goes on doing so as the side panels change. */
  @Override
  public void doLayout() {
    frames.stream()
        .filter(LevelFrame::isMaximum)
        .forEach(frame -> frame.setBounds(0, 0, getWidth(), getHeight()));
  }

  public void cursorMoved() {
    cursorListeners.forEach(Runnable::run);
  }

  /** Called when another level becomes the active one, and when any changes. */
  public void onChange(Runnable listener) {
    listeners.add(listener);
  }

  public void onCursorMove(Runnable listener) {
    cursorListeners.add(listener);
  }

  public void onClosed(Consumer<Document<?>> handler) {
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

  public List<Document<?>> documents() {
    return frames.stream().<Document<?>>map(LevelFrame::document).toList();
  }

  public Optional<LevelFrame> frameOf(Path file) {
    return frames.stream().filter(frame -> frame.document().isFile(file)).findFirst();
  }

  public Optional<LevelFrame> frameOf(Parsed<?> parsed) {
    return frames.stream().filter(frame -> frame.shows(parsed)).findFirst();
  }

  /** The windows of those of the levels that are open. */
  public List<LevelFrame> framesOf(List<Parsed<?>> levels) {
    return levels.stream().flatMap(parsed -> frameOf(parsed).stream()).toList();
  }

  /** That level as the designer sees it, with its unsaved edits. */
  public <T> Parsed<T> seen(Parsed<T> row) {
    return frameOf(row)
        .flatMap(frame -> frame.document().as(row.type()))
        .map(
            document ->
                new Parsed<>(row.type(), row.file(), document.level(), row.problems(), row.lines()))
        .orElse(row);
  }

  /** Likewise, with its comments and a name. Throws if it cannot be read. */
  public <T> LevelSource<T> sourceOf(Parsed<T> row) {
    return frameOf(row)
        .flatMap(frame -> frame.document().as(row.type()))
        .map(Document::source)
        .orElseGet(() -> LevelSource.of(row))
        .withName(seen(row).title());
  }

  /** Those that were only glanced at, or never worked on, make way. */
  public <T> LevelFrame show(Document<T> document) {
    boolean fill = active == null || active.isMaximum();
    List<LevelFrame> before = frames();
    LevelFrame frame = new LevelFrame(document, workbench(document.type()).open(document));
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
    before.stream().filter(LevelFrame::isDisposable).forEach(this::close);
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
    frame.view().setInFront(false);
    frames.remove(frame);
    frame.dispose();
    if (active == null || !frames.contains(active)) {
      active = frames.isEmpty() ? null : frames.get(frames.size() - 1);
    }
    active().ifPresent(this::activate);
    changed();
  }

  public void activateNext(int step) {
    active()
        .ifPresent(
            frame ->
                activate(frames.get(Math.floorMod(frames.indexOf(frame) + step, frames.size()))));
  }

  void requestClose(LevelFrame frame) {
    commit();
    closeRequest.accept(frame);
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
      commit();
      active.view().setInFront(false);
    }
    active = frame;
    frame.view().setInFront(true);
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

  public void changed() {
    listeners.forEach(Runnable::run);
  }
}
