package tricade.editor.bricks;

import static tricade.language.Messages.msgc;
import static tricade.language.Messages.tr;
import static tricade.language.Messages.trn;

import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import org.jspecify.annotations.Nullable;
import tricade.bricks.bot.BotTrial;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Cell;
import tricade.bricks.level.Layout;
import tricade.bricks.level.Level;
import tricade.content.Pack;
import tricade.content.Problem;
import tricade.content.Spot;
import tricade.core.Skill;
import tricade.editor.bricks.tool.GridEditor;
import tricade.editor.bricks.tool.Region;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.frame.LevelView;
import tricade.language.Message;

/** One open level of Bricks. */
public final class GridPage implements LevelView {
  private final BricksBench bench;
  private final GridEditor gridEditor;
  private final GridView view;
  private final JScrollPane scroller;

  GridPage(BricksBench bench, Document<Level> document) {
    this.bench = bench;
    gridEditor = new GridEditor(document, bench.toolSettings);
    view = new GridView(gridEditor, bench.toolSettings);
    GridInput.connect(view, gridEditor, bench.toolSettings, bench.shell.windows()::cursorMoved);
    view.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            bench.shell.windows().cursorMoved();
          }
        });
    scroller = new JScrollPane(view);
    scroller.setBorder(BorderFactory.createEmptyBorder());
    showOptions();
    showTrace();
  }

  public GridEditor gridEditor() {
    return gridEditor;
  }

  @Override
  public JComponent content() {
    return scroller;
  }

  @Override
  public GridView canvas() {
    return view;
  }

  @Override
  public JComponent palette() {
    return bench.palette;
  }

  @Override
  public JComponent properties() {
    return bench.properties;
  }

  @Override
  public String copy() {
    return gridEditor.copy();
  }

  @Override
  public String cut() {
    return gridEditor.cut();
  }

  @Override
  public void paste(String text) {
    gridEditor.paste(text);
  }

  @Override
  public void delete() {
    gridEditor.delete();
  }

  @Override
  public void selectAll() {
    gridEditor.select(Region.all(gridEditor.displayedLayout()));
  }

  @Override
  public void zoom(int steps) {
    view.zoom(steps);
  }

  @Override
  public void pointAt(@Nullable Problem problem) {
    view.mark(problem == null ? List.of() : problem.cells());
  }

  @Override
  public String atCursor() {
    Layout layout = gridEditor.displayedLayout();
    Spot spot = gridEditor.cursor();
    Cell cell = layout.at(spot);
    Message brick = cell.brick() == null ? msgc("cell", "empty") : cell.brick().label();
    if (!layout.contains(spot)) {
      return "";
    }
    return cell.capsule() == null
        ? tr("Row %1$d, column %2$d: %3$s", spot.row() + 1, spot.column() + 1, brick)
        : tr(
            // Translators: The last two are a brick, and the capsule beneath it.
            "Row %1$d, column %2$d: %3$s with %4$s",
            spot.row() + 1, spot.column() + 1, brick, cell.capsule().label());
  }

  @Override
  public String facts() {
    Layout layout = gridEditor.displayedLayout();
    int capsules = layout.where(cell -> cell.capsule() != null).size();
    return String.join(
            ", ",
            trn("%d brick", "%d bricks", layout.brickCount()),
            // Translators: Of a level's bricks.
            trn("%d to break", "%d to break", layout.bricks(Brick::required).size()),
            bench.capsulesShown
                ? trn("%d capsule", "%d capsules", capsules)
                : trn("%d capsule (hidden)", "%d capsules (hidden)", capsules))
        + "  ·  "
        + tr("%d%%", Math.round(view.scale() * 50));
  }

  @Override
  public void testPlay() {
    Document<Level> document = gridEditor.document();
    bench.testPlay(
        Pack.of(bench.type(), tr("Untitled"), List.of(document.level().withName(document.title()))),
        1);
  }

  @Override
  public Trial trial(Skill skill) {
    Level level = gridEditor.document().level();
    if (level.rules().arena()) {
      return new ArenaTrial(level, skill);
    }
    List<BotTrial> trials = new CopyOnWriteArrayList<>();
    return new Trial() {
      @Override
      public int runs() {
        return TrialReport.RUNS;
      }

      @Override
      public void play(int seed) {
        trials.add(BotTrial.play(level, seed, skill));
      }

      @Override
      public Message summary() {
        return TrialReport.of(level, trials).summary();
      }

      @Override
      public void show(boolean shown) {
        view.showHeat(shown ? TrialReport.of(level, trials) : null);
      }
    };
  }

  @Override
  public boolean shortcut(char key, boolean shift) {
    return bench.shortcut(key, shift);
  }

  @Override
  public void commit() {
    bench.properties.commit();
  }

  void showOptions() {
    view.show(bench.gridShown, bench.wholeField, bench.capsulesShown);
  }

  void showTrace() {
    view.showTrace(bench.traces.get(gridEditor.layout()));
  }
}
