package tricade.editor.bricks.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Capsule;
import tricade.bricks.level.Layout;
import tricade.bricks.level.text.LevelType;
import tricade.content.Spot;
import tricade.core.Rng;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.document.LevelSource;
import tricade.language.Message;
import tricade.testing.Levels;

class FasterDrawingTest {
  private final ToolSettings tools = new ToolSettings();

  private static Layout grid(String rows) {
    return Levels.of(rows).layout();
  }

  private GridEditor editing(String rows) {
    return new GridEditor(
        Document.untitled(LevelSource.of(LevelType.LEVELS, Levels.of(rows))), tools);
  }

  private static void drag(GridEditor editor, Tool tool, Spot from, Spot to) {
    editor.moveTo(from, false);
    editor.press(tool, false);
    editor.moveTo(to, false);
    editor.release();
  }

  @Test
  void aStampLaysCopiesOfTheSelectionEdgeToEdge() {
    GridEditor editor = editing("RG");
    editor.select(new Region(0, 0, 1, 0));
    drag(editor, Tool.STAMP, new Spot(1, 1), new Spot(5, 1));
    assertThat(editor.layout()).isEqualTo(grid("RG/.RGRGRG"));
    assertThat(editor.document().history().undoName().map(Message::english)).contains("Stamp");
  }

  @Test
  void allOfAKindAreSelectedOrReplaced() {
    GridEditor editor = editing("RGR");
    assertThat(LayoutEdits.replaced(editor.layout(), tools.brush(), new Brush.OfBrick(Brick.BLUE)))
        .isEqualTo(grid("BGB"));
    assertThat(editor.selectAllOfKind()).isEqualTo(2);
    editor.delete();
    assertThat(editor.layout()).isEqualTo(grid(".G"));
  }

  @Test
  void theMirrorRunsThroughACellAndThenBesideIt() {
    GridEditor editor = editing("");
    for (int row = 0; row < 2; row++) {
      tools.moveAxis(new Spot(2, 0));
      drag(editor, Tool.PENCIL, new Spot(0, row), new Spot(0, row));
    }
    assertThat(editor.layout()).isEqualTo(grid("R...R/R....R"));
  }

  @Test
  void rowsAndColumnsComeAndGoButPushNothingOff() {
    assertThat(LayoutEdits.withRowInserted(grid("R/G"), 1)).isEqualTo(grid("R/./G"));
    assertThat(LayoutEdits.withoutRow(grid("R/G"), 0)).isEqualTo(grid("G"));
    assertThat(LayoutEdits.withoutColumn(LayoutEdits.withColumnInserted(grid("RGB"), 0), 2))
        .isEqualTo(grid(".RB"));
    assertThatThrownBy(() -> LayoutEdits.withRowInserted(grid("./".repeat(19) + "R"), 0))
        .hasMessageContaining("off the grid: 1 brick.");
  }

  @Test
  void capsulesAreScatteredOnlyWhereTheyCanFall() {
    assertThat(LayoutEdits.scattered(grid("RX.R"), 9, List.of(Capsule.LASER), new Rng(1)))
        .isEqualTo(grid("RX.R/[capsules]/L..L"));
  }

  @Test
  void cellsFromASpreadsheetGoToTheCursor() {
    GridEditor editor = editing("W");
    editor.moveTo(new Spot(3, 2), false);
    editor.paste("R\tG\n\tB\n");
    assertThat(editor.layout()).isEqualTo(grid("W/./...RG/....B"));
  }

  @Test
  void aStampKeepsItsMarginAndIsFlippedInPlaceOfTheLevel() {
    GridEditor editor = editing("RG");
    editor.select(new Region(0, 0, 2, 0));
    tools.choose(Stamp.of(tools.stamp().asLevel("kept")));
    editor.flip(Selection::flippedLeftRight);
    drag(editor, Tool.STAMP, new Spot(0, 1), new Spot(4, 1));
    assertThat(editor.layout()).isEqualTo(grid("RG/.GR.GR"));
  }

  @Test
  void aStrokeThatBeginsInTheSelectionStaysInIt() {
    GridEditor editor = editing("G");
    editor.select(new Region(1, 0, 2, 1));
    drag(editor, Tool.FILL, new Spot(1, 0), new Spot(1, 0));
    assertThat(editor.layout()).isEqualTo(grid("GRR/.RR"));
    drag(editor, Tool.PENCIL, new Spot(4, 0), new Spot(3, 0));
    assertThat(editor.layout()).isEqualTo(grid("GRRRR/.RR"));
  }
}
