package tricade.editor.tool;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tricade.core.BadInput;
import tricade.editor.document.Document;
import tricade.level.Cell;
import tricade.level.Extras;
import tricade.level.Layout;
import tricade.level.Level;
import tricade.level.Spot;
import tricade.level.text.LevelReader;
import tricade.level.text.LevelWriter;

/** Applies the tools to one document. Holds the cursor, the drag in progress and the selection. */
public final class GridEditor {
  private final Document document;
  private final ToolSettings toolSettings;
  private Spot cursor = new Spot(0, 0);
  private @Nullable Gesture gesture;
  private @Nullable Selection selection;

  public GridEditor(Document document, ToolSettings toolSettings) {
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

  public Document document() {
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
        ? new PaintGesture(layout(), toolSettings.tool(), toolSettings, cursor).result()
        : gesture.result();
  }

  public void moveTo(Spot spot, boolean shift) {
    cursor = spot;
    if (gesture != null) {
      gesture.dragTo(spot, shift);
    }
  }

  public void press(Tool tool, boolean shift) {
    if (tool == Tool.EYEDROPPER) {
      pick(layout().at(cursor), shift);
    } else if (tool != Tool.SELECT) {
      selection = null;
      gesture = new PaintGesture(layout(), tool, toolSettings, cursor);
    } else if (layout().contains(cursor)) {
      gesture = new SelectGesture(layout(), cursor, selection);
    } else {
      selection = null;
    }
  }

  public void release() {
    if (gesture != null) {
      Layout result = gesture.result();
      selection = selection().orElse(null);
      gesture = null;
      document.edit(document.level().withLayout(result));
    }
  }

  /** Cancels the drag in progress, or else clears the selection. */
  public void cancel() {
    selection = gesture == null ? null : selection;
    gesture = null;
  }

  public void select(Region region) {
    selection = Selection.of(layout(), region);
  }

  /** Moves or flips the selection. With none, it first selects the rows in use. */
  public void transform(UnaryOperator<Selection> change) {
    List<Spot> used = layout().where(cell -> !cell.isEmpty());
    if (selection == null && !used.isEmpty()) {
      Region drawn = Region.around(used);
      select(new Region(0, drawn.top(), layout().columns() - 1, drawn.bottom()));
    }
    if (selection != null) {
      selection = change.apply(selection);
      document.edit(document.level().withLayout(selection.merged()));
    }
  }

  /** Empties the selection, or else the cell at the cursor. */
  public void delete() {
    Layout rest =
        selection()
            .orElseGet(() -> Selection.of(layout(), Region.between(cursor, cursor)))
            .beneath();
    selection = null;
    document.edit(document.level().withLayout(rest));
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
            .orElseThrow(() -> new BadInput("there are no bricks on the clipboard"));
    if (floating.merged().equals(beneath) && beneath.contains(cursor)) {
      // Pasted onto identical cells it would be invisible, so it goes to the cursor.
      floating =
          floating.moved(
              cursor.column() - floating.region().left(), cursor.row() - floating.region().top());
    }
    selection = floating;
    document.edit(level.withLayout(floating.merged()));
    toolSettings.choose(Tool.SELECT);
  }

  /** Also accepts rows without a header, and Markdown code fences from a chat message. */
  private static Level parse(String text) {
    String bare =
        text.lines().filter(line -> !line.strip().startsWith("```")).collect(joining("\n"));
    String whole =
        bare.contains("[") ? bare : "columns: " + Layout.MAX_COLUMNS + "\n[bricks]\n" + bare;
    return LevelReader.read("the clipboard", whole.getBytes(UTF_8)).levelOrThrow();
  }

  private void pick(Cell cell, boolean capsuleFirst) {
    if (cell.capsule() != null && (capsuleFirst || cell.brick() == null)) {
      toolSettings.choose(new Brush.OfCapsule(cell.capsule()));
    } else if (cell.brick() != null) {
      toolSettings.choose(new Brush.OfBrick(cell.brick()));
    }
  }

  private Layout layout() {
    return document.level().layout();
  }
}
