package tricade.editor.bricks.tool;

import static java.nio.charset.StandardCharsets.UTF_8;
import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tricade.bricks.level.Cell;
import tricade.bricks.level.Extras;
import tricade.bricks.level.Layout;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelReader;
import tricade.bricks.level.text.LevelWriter;
import tricade.content.Spot;
import tricade.core.BadInput;
import tricade.core.Numbers;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.document.Phrases;
import tricade.language.Message;

/** Applies the tools to one document. Holds the cursor, the drag in progress and the selection. */
public final class GridEditor {
  private final Document<Level> document;
  private final ToolSettings toolSettings;
  private Spot cursor = new Spot(0, 0);
  private @Nullable Gesture gesture;
  private @Nullable Selection selection;
  private Message gestureName = Phrases.NOTHING;

  public GridEditor(Document<Level> document, ToolSettings toolSettings) {
    this.document = document;
    this.toolSettings = toolSettings;
    document.onChange(
        () -> {
          gesture = null;
          if (selection != null && !selection.merged().equals(layout())) {
            selection = null;
          }
        });
  }

  public Document<Level> document() {
    return document;
  }

  public Spot cursor() {
    return cursor;
  }

  public boolean isDragging() {
    return gesture != null;
  }

  public Optional<Selection> selection() {
    return gesture instanceof SelectGesture selecting
        ? Optional.of(selecting.selection())
        : Optional.ofNullable(selection);
  }

  /** The grid, including the effect of the drag in progress. */
  public Layout displayedLayout() {
    return gesture == null ? layout() : gesture.result();
  }

  /** The grid as a click at the cursor would leave it. */
  public Layout hoverPreview() {
    return gesture == null
        ? new PaintGesture(
                layout(), toolSettings.tool(), toolSettings, cursor, reach(toolSettings.tool()))
            .result()
        : gesture.result();
  }

  public void moveTo(Spot spot, boolean shift) {
    cursor = spot;
    if (gesture != null) {
      gesture.dragTo(spot, shift);
    }
  }

  public void press(Tool tool, boolean shift) {
    gestureName = tool == Tool.SELECT ? msg("Move") : tool.label();
    if (tool == Tool.STAMP && toolSettings.stamp().cells().isEmpty()) {
      return;
    }
    if (tool == Tool.EYEDROPPER) {
      pick(layout().at(cursor), shift);
    } else if (tool != Tool.SELECT) {
      gesture = new PaintGesture(layout(), tool, toolSettings, cursor, reach(tool));
      selection = confines(tool) ? selection : null;
    } else if (layout().contains(cursor)) {
      gesture = new SelectGesture(layout(), cursor, selection);
    } else {
      selection = null;
    }
  }

  public void release() {
    if (gesture != null) {
      Layout result = gesture.result();
      Selection before = selection;
      if (gesture instanceof SelectGesture selecting) {
        selection = selecting.selection();
        toolSettings.stampWith(selection);
      } else if (before != null) {
        selection = Selection.of(result, before.region());
      }
      gesture = null;
      change(gestureName, result);
    }
  }

  /** Cancels the drag in progress, or else clears the selection. */
  public void cancel() {
    selection = gesture == null ? null : selection;
    gesture = null;
  }

  public void select(Region region) {
    selection = Selection.of(layout(), region);
    toolSettings.stampWith(selection);
  }

  /** Selects every cell that has the brick or capsule in hand, and returns how many there are. */
  public int selectAllOfKind() {
    List<Spot> spots = layout().where(toolSettings.brush()::isIn);
    if (!spots.isEmpty()) {
      selection = Selection.of(layout(), spots);
      toolSettings.stampWith(selection);
      toolSettings.choose(Tool.SELECT);
    }
    return spots.size();
  }

  /** The cursor, or the cell nearest to it. */
  public Spot currentCell() {
    return new Spot(
        Numbers.clamp(cursor.column(), 0, layout().columns() - 1),
        Numbers.clamp(cursor.row(), 0, Layout.ROWS - 1));
  }

  public void change(Message name, Layout changed) {
    document.edit(name, document.level().withLayout(changed));
  }

  /** With the stamp in hand it flips that, and else the selection or the level. */
  public void flip(UnaryOperator<Selection> change) {
    if (toolSettings.tool() == Tool.STAMP) {
      toolSettings.choose(toolSettings.stamp().changed(change));
    } else {
      transform(msg("Flip"), change);
    }
  }

  /** Moves or flips the selection. With none, it first selects the rows in use. */
  public void transform(Message name, UnaryOperator<Selection> change) {
    boolean chosen = selection != null;
    List<Spot> used = layout().where(cell -> !cell.isEmpty());
    if (selection == null && !used.isEmpty()) {
      Region drawn = Region.around(used);
      selection =
          Selection.of(
              layout(), new Region(0, drawn.top(), layout().columns() - 1, drawn.bottom()));
    }
    if (selection != null) {
      selection = change.apply(selection);
      if (chosen) {
        toolSettings.stampWith(selection);
      }
      change(name, selection.merged());
    }
  }

  /** Empties the selection, or else the cell at the cursor. */
  public void delete() {
    Layout rest =
        selection()
            .orElseGet(() -> Selection.of(layout(), Region.between(cursor, cursor)))
            .beneath();
    selection = null;
    change(msg("Delete"), rest);
  }

  /** The selection, or else the whole level, as level text. */
  public String copy() {
    return LevelWriter.canonical(
        selection == null
            ? document.level()
            : new Level("", "", document.level().rules(), selection.cellsOnly(), Extras.NONE));
  }

  public String cut() {
    String text = copy();
    selection = selection().orElseGet(() -> Selection.of(layout(), Region.all(layout())));
    delete();
    return text;
  }

  /**
   * Pastes level text as a selection, at the cells it was copied from. An empty level also takes
   * the text's rules and width, and its name and author if it has none.
   */
  public void paste(String text) {
    Level pasted = parse(text);
    Level level = document.level();
    if (layout().where(cell -> !cell.isEmpty()).isEmpty() && text.contains("[")) {
      level =
          new Level(
              level.name().isEmpty() ? pasted.name() : level.name(),
              level.author().isEmpty() ? pasted.author() : level.author(),
              pasted.rules(),
              Layout.of(pasted.layout().columns(), spot -> Cell.EMPTY),
              level.extras());
    }
    int needed =
        1
            + pasted.layout().where(cell -> !cell.isEmpty()).stream()
                .mapToInt(Spot::column)
                .max()
                .orElse(0);
    Layout beneath = Layout.of(Math.max(needed, level.layout().columns()), level.layout()::at);
    Selection floating =
        Selection.floating(pasted.layout(), beneath)
            .orElseThrow(() -> new BadInput(msg("there are no bricks on the clipboard")));
    if (!text.contains("[")) {
      // Bare rows, as from a spreadsheet, have no place of their own. They go to the cursor, as far
      // as they fit.
      floating =
          floating.moved(
              Math.min(currentCell().column(), beneath.columns() - 1 - floating.region().right()),
              Math.min(currentCell().row(), Layout.ROWS - 1 - floating.region().bottom()));
    } else if (floating.merged().equals(beneath) && beneath.contains(cursor)) {
      // Pasted onto identical cells it would be invisible, so it goes to the cursor.
      floating =
          floating.moved(
              cursor.column() - floating.region().left(), cursor.row() - floating.region().top());
    }
    selection = floating;
    toolSettings.stampWith(floating);
    document.edit(msg("Paste"), level.withLayout(floating.merged()));
    toolSettings.choose(Tool.SELECT);
  }

  /** A stroke that begins inside the selection stays inside it. */
  private boolean confines(Tool tool) {
    return tool != Tool.STAMP && selection != null && selection.region().contains(cursor);
  }

  private Predicate<Spot> reach(Tool tool) {
    return selection != null && confines(tool) ? selection.region()::contains : spot -> true;
  }

  /** Also accepts rows without a header. */
  private static Level parse(String text) {
    String whole =
        text.contains("[") ? text : "columns: " + Layout.MAX_COLUMNS + "\n[bricks]\n" + text;
    return LevelReader.read(tr("the clipboard"), whole.getBytes(UTF_8)).levelOrThrow();
  }

  private void pick(Cell cell, boolean capsuleFirst) {
    if (cell.capsule() != null && (capsuleFirst || cell.brick() == null)) {
      toolSettings.choose(new Brush.OfCapsule(cell.capsule()));
    } else if (cell.brick() != null) {
      toolSettings.choose(new Brush.OfBrick(cell.brick()));
    }
  }

  public Layout layout() {
    return document.level().layout();
  }
}
