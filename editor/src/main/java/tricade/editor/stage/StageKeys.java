package tricade.editor.stage;

import java.awt.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import tricade.core.Ticks;
import tricade.editor.shell.widget.ActionFactory;

/** The keys of a stage's picture and timeline. While a path is being drawn they work on that. */
record StageKeys(
    StagePage page,
    StageCanvas canvas,
    StageTimeline timeline,
    Playback playback,
    PathDrawing drawing) {
  private static final int NUDGE = 10;
  private static final int CURSOR_STEP = 40;

  void bindTo(JComponent part) {
    BiConsumer<String, Runnable> key =
        (keys, task) ->
            ActionFactory.onKey(
                part,
                keys,
                () -> {
                  page.attempt(task);
                  canvas.repaint();
                });
    BiFunction<Runnable, Runnable, Runnable> drawingOr =
        (whileDrawing, otherwise) -> () -> (drawing.isOn() ? whileDrawing : otherwise).run();
    key.accept("SPACE", drawingOr.apply(drawing::addAtCursor, page::togglePlaying));
    key.accept("ENTER", drawingOr.apply(drawing::finish, page::editBoss));
    key.accept(
        "ESCAPE", drawingOr.apply(page::toggleDrawing, () -> page.script().select(List.of())));
    key.accept("DELETE", drawingOr.apply(drawing::removeLast, page::delete));
    key.accept("BACK_SPACE", drawingOr.apply(drawing::removeLast, page::delete));
    key.accept("HOME", () -> page.movePlayhead(0));
    key.accept("END", () -> page.movePlayhead(page.script().level().lastTick()));
    Map.of("LEFT", -1, "RIGHT", 1)
        .forEach(
            (name, sign) -> {
              key.accept(
                  name,
                  drawingOr.apply(
                      () -> drawing.moveCursor(sign * CURSOR_STEP, 0),
                      () -> page.movePlayhead(page.playhead() + sign * timeline.snap())));
              key.accept(
                  "shift " + name, () -> page.movePlayhead(page.playhead() + sign * Ticks.of(5)));
              key.accept("ctrl " + name, () -> page.edits().mover().accept(sign * timeline.snap()));
              key.accept("alt " + name, () -> canvas.sideways().accept(new Point(sign * NUDGE, 0)));
            });
    Map.of("UP", -1, "DOWN", 1)
        .forEach(
            (name, sign) -> {
              key.accept(
                  name,
                  drawingOr.apply(
                      () -> drawing.moveCursor(0, sign * CURSOR_STEP),
                      () -> neighbour(sign).ifPresent(page::goTo)));
              key.accept(
                  "shift " + name,
                  () -> neighbour(sign).ifPresent(line -> page.script().pick(line, true)));
            });
  }

  /** The line of the cue before or after the selection, or else the playhead. */
  private Optional<Integer> neighbour(int sign) {
    List<Cue> cues = new ArrayList<>(playback.cues());
    if (sign < 0) {
      Collections.reverse(cues);
    }
    int last =
        IntStream.range(0, cues.size())
            .filter(index -> page.script().selection().contains(cues.get(index).line()))
            .max()
            .orElse(-1);
    return cues.stream()
        .skip(last + 1L)
        .filter(cue -> last >= 0 || sign * (cue.tick() - page.playhead()) >= 0)
        .findFirst()
        .map(Cue::line);
  }
}
