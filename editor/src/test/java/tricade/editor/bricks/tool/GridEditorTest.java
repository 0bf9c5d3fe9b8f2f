package tricade.editor.bricks.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tricade.language.Messages.msg;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Capsule;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.bricks.level.text.LevelWriter;
import tricade.content.Spot;
import tricade.core.BadInput;
import tricade.core.Rng;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.document.LevelSource;
import tricade.editor.shell.document.Trash;
import tricade.store.Home;
import tricade.testing.Levels;

class GridEditorTest {

  private final ToolSettings toolSettings = new ToolSettings();

  private GridEditor gridEditor(String grids) {
    return new GridEditor(
        Document.untitled(LevelSource.of(LevelType.LEVELS, Levels.of(grids))), toolSettings);
  }

  private static GridEditor drag(
      GridEditor gridEditor, Tool tool, int fromX, int fromY, int toX, int toY, boolean shift) {
    gridEditor.moveTo(new Spot(fromX, fromY), shift);
    gridEditor.press(tool, shift);
    gridEditor.moveTo(new Spot(toX, toY), shift);
    gridEditor.release();
    return gridEditor;
  }

  private static void assertShows(GridEditor gridEditor, String grids) {
    assertThat(LevelWriter.canonical(gridEditor.document().level()))
        .isEqualTo(LevelWriter.canonical(Levels.of(grids)));
  }

  @ParameterizedTest
  @CsvSource({
    "PENCIL,false,R/.R/..R/...R/....R",
    "LINE,false,R/.R/..R/...R/....R",
    "RECTANGLE,false,RRRRR/R...R/R...R/R...R/RRRRR",
    "RECTANGLE,true,RRRRR/RRRRR/RRRRR/RRRRR/RRRRR",
    "ELLIPSE,false,.RRR/R...R/R...R/R...R/.RRR",
    "ELLIPSE,true,.RRR/RRRRR/RRRRR/RRRRR/.RRR"
  })
  void oneJumpOfThePointerDrawsTheWholeShapeAsOneStep(Tool tool, boolean shift, String expected) {
    GridEditor gridEditor = drag(gridEditor(""), tool, 0, 0, 4, 4, shift);
    assertShows(gridEditor, expected);
    gridEditor.document().undo();
    assertShows(gridEditor, "");
  }

  @Test
  void fillStopsAtOtherBricksAndCorners() {
    assertShows(drag(gridEditor("..G/.G/G"), Tool.FILL, 0, 0, 0, 0, false), "RRG/RG/G");
  }

  @Test
  void mirrorsPaintAllFourCorners() {
    toolSettings.mirror(true, true);
    assertThat(
            drag(gridEditor(""), Tool.PENCIL, 1, 2, 1, 2, false)
                .displayedLayout()
                .bricks(brick -> true))
        .containsExactly(new Spot(1, 2), new Spot(11, 2), new Spot(1, 17), new Spot(11, 17));
  }

  @Test
  void withACapsuleBrushTheEraserKeepsTheBricks() {
    toolSettings.choose(new Brush.OfCapsule(Capsule.LASER));
    assertShows(drag(gridEditor("GG/[capsules]/E"), Tool.ERASER, 0, 0, 1, 0, false), "GG");
  }

  @Test
  void aSelectionPassesOverBricksAndOffTheEdgeWithoutHarm() {
    GridEditor gridEditor = drag(gridEditor("RY.G/[capsules]/L"), Tool.SELECT, 0, 0, 1, 0, false);
    gridEditor.transform(msg("Move"), selection -> selection.moved(-1, 0));
    gridEditor.transform(msg("Move"), selection -> selection.moved(4, 0));
    drag(gridEditor, Tool.SELECT, 3, 0, 5, 1, false)
        .transform(msg("Flip"), Selection::flippedLeftRight);
    assertShows(gridEditor, "...G/.....YR/[capsules]/./......L");
  }

  @Test
  void theClipboardIsLevelTextThatSurvivesAChat() {
    String text = drag(gridEditor("RYG/[capsules]/.L"), Tool.SELECT, 1, 0, 2, 0, false).cut();
    GridEditor other = gridEditor("B");
    other.paste("Look at this:\r\n```\r\n" + text + "```");
    assertShows(other, "BYG/[capsules]/.L");
    other.paste(".\nww");
    assertShows(other, "BYG/WW/[capsules]/.L");
    assertThatThrownBy(() -> other.paste("hello there"))
        .isInstanceOf(BadInput.class)
        .hasMessageStartingWith("the clipboard:");
  }

  @Property(seed = "6", tries = 60)
  void anyRunOfEditsSurvivesSavingAndUndoesToTheStart(@ForAll long seed) throws IOException {
    Rng rng = new Rng(seed);
    Level start = Levels.random(seed);
    Document<Level> document = Document.untitled(LevelSource.of(LevelType.LEVELS, start));
    GridEditor gridEditor = new GridEditor(document, toolSettings);
    Path file = Files.createTempDirectory(Path.of("target"), "edits").resolve("a.level");
    for (int i = 0; i < 40; i++) {
      toolSettings.choose(
          rng.chance(0.7)
              ? new Brush.OfBrick(rng.pick(Brick.ALL))
              : new Brush.OfCapsule(rng.pick(Capsule.ALL)));
      toolSettings.mirror(rng.chance(0.3), rng.chance(0.3));
      switch (rng.below(10)) {
        case 0 ->
            gridEditor.transform(
                msg("Move"),
                selection ->
                    selection.moved(rng.below(7) - 3, rng.below(7) - 3).flippedTopBottom());
        case 1 -> gridEditor.paste(LevelWriter.canonical(Levels.random(rng.below(99))));
        case 2 -> gridEditor.delete();
        case 3 ->
            document.changeInGroup(
                msg("Name"), level -> level.withName("<html>\n[bricks] " + rng.below(9)));
        case 4 -> document.undo();
        case 5 -> document.saveTo(file, new Trash(new Home(file.getParent())));
        default ->
            drag(
                gridEditor,
                rng.pick(List.of(Tool.values())),
                rng.below(18) - 1,
                rng.below(22) - 1,
                rng.below(18) - 1,
                rng.below(22) - 1,
                rng.chance(0.5));
      }
    }
    Level end = document.level();
    document.saveTo(file, new Trash(new Home(file.getParent())));
    assertThat(Document.open(LevelType.LEVELS, file).level()).isEqualTo(end);
    int steps = 0;
    for (; document.history().undoName().isPresent(); steps++) {
      document.undo();
    }
    assertThat(document.level()).isEqualTo(start);
    IntStream.range(0, steps).forEach(i -> document.redo());
    assertThat(document.level()).isEqualTo(end);
    assertThat(document.modified()).isFalse();
  }
}
