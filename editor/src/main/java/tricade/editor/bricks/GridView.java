package tricade.editor.bricks;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.util.List;
import javax.swing.Scrollable;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;
import tricade.bricks.Field;
import tricade.bricks.Warden;
import tricade.bricks.level.BossKind;
import tricade.bricks.level.Cell;
import tricade.bricks.level.Layout;
import tricade.bricks.level.Level;
import tricade.bricks.view.BricksArt;
import tricade.bricks.view.LevelPicture;
import tricade.content.Spot;
import tricade.core.Numbers;
import tricade.core.World;
import tricade.editor.bricks.tool.GridEditor;
import tricade.editor.bricks.tool.Region;
import tricade.editor.bricks.tool.ToolSettings;
import tricade.editor.shell.widget.DrawnArea;
import tricade.editor.shell.widget.Sketch;
import tricade.gfx.Palette;

/** Shows a level's grid, with the preview, the selection and the overlays. */
public final class GridView extends DrawnArea implements Scrollable {
  private static final int MARGIN = 6;
  private static final double ZOOM_STEP = 0.25;

  /** Cells keep a whole number of pixels each way at multiples of this. */
  private static final double FIT_STEP = 1.0 / BricksArt.BRICK_HEIGHT;

  /** The whole field in cells: a wall above, and the paddle's space below the grid. */
  private static final int FIELD_ROWS = World.HEIGHT / Field.BRICK_HEIGHT;

  private static final Color GRID_LINES = new Color(255, 255, 255, 34);

  private static final Color SELECTED = new Color(255, 255, 255, 60);

  private final GridEditor gridEditor;
  private final ToolSettings toolSettings;
  private boolean gridShown = true;
  private boolean cursorShown;
  private boolean wholeField = true;
  private boolean capsulesShown = true;
  private @Nullable PlayTrace trace;

  /** Zero fits the grid to the window. */
  private double zoom;

  private List<Spot> marked = List.of();
  private @Nullable TrialReport report;

  GridView(GridEditor gridEditor, ToolSettings toolSettings) {
    super(msg("Grid of bricks"));
    this.gridEditor = gridEditor;
    this.toolSettings = toolSettings;
    setName("grid");
    setFocusable(true);
    gridEditor.document().onChange(this::revalidate);
  }

  public double scale() {
    if (zoom > 0) {
      return zoom;
    }
    double fit =
        Math.min(
            (getWidth() - 2.0 * MARGIN) / (shownColumns() * BricksArt.BRICK_WIDTH),
            (getHeight() - 2.0 * MARGIN) / (shownRows() * BricksArt.BRICK_HEIGHT));
    return Math.max(ZOOM_STEP, Math.floor(fit / FIT_STEP) * FIT_STEP);
  }

  /** Zooms in (positive) or out (negative); zero fits the grid to the window. */
  public void zoom(int steps) {
    zoom = steps == 0 ? 0 : Numbers.clamp(scale() + 2 * ZOOM_STEP * steps, 0.5, 8);
    revalidate();
    repaint();
  }

  void showTrace(@Nullable PlayTrace played) {
    trace = played;
    repaint();
  }

  void show(boolean grid, boolean field, boolean capsules) {
    capsulesShown = capsules;
    gridShown = grid;
    wholeField = field;
    revalidate();
    repaint();
  }

  void showCursor(boolean shown) {
    cursorShown = shown;
    repaint();
  }

  public void mark(List<Spot> cells) {
    marked = cells;
    repaint();
  }

  public List<Spot> marked() {
    return marked;
  }

  public void showHeat(@Nullable TrialReport newReport) {
    report = newReport;
    repaint();
  }

  Spot spotAt(Point point) {
    Rectangle first = cell(new Spot(0, 0));
    return new Spot(
        Math.floorDiv(point.x - first.x, first.width),
        Math.floorDiv(point.y - first.y, first.height));
  }

  public Rectangle cell(Spot spot) {
    int height = (int) Math.round(BricksArt.BRICK_HEIGHT * scale());
    int width = 2 * height;
    return new Rectangle(
        (getWidth() - columns() * width) / 2 + spot.column() * width,
        (getHeight() - shownRows() * height) / 2 + (spot.row() + (wholeField ? 1 : 0)) * height,
        width,
        height);
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = (Graphics2D) graphics.create();
    Level level = gridEditor.document().level();
    Rectangle all = area(Region.all(level.layout()));
    g.setColor(UIManager.getColor("Desktop.background"));
    g.fillRect(0, 0, getWidth(), getHeight());
    Rectangle first = cell(new Spot(0, 0));
    if (wholeField) {
      g.drawImage(
          LevelPicture.field(level).toImage(1),
          all.x - first.height,
          all.y - first.height,
          all.width + 2 * first.height,
          FIELD_ROWS * first.height,
          null);
    }
    paintLevel(g, level.withLayout(gridEditor.displayedLayout()), all, 1);
    boolean hovering = cursorShown && level.layout().contains(gridEditor.cursor());
    if (hovering && !gridEditor.isDragging()) {
      paintLevel(g, level.withLayout(gridEditor.hoverPreview()), all, 0.55f);
    }
    paintGuides(g, all);
    paintPlay(g, first);
    g.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    if (report != null) {
      report.heat().forEach((spot, heat) -> paintHeat(g, cell(spot), heat));
    }
    if (level.rules().boss() == BossKind.WARDEN) {
      Warden.candidates(level)
          .forEach(spot -> Sketch.outline(g, cell(spot), Sketch.GUIDE, Sketch.dashed(2)));
    }
    marked.forEach(spot -> Sketch.outline(g, cell(spot), Sketch.PROBLEM, new BasicStroke(3)));
    gridEditor
        .selection()
        .ifPresent(
            selection -> {
              Sketch.outline(g, area(selection.region()), Color.WHITE, Sketch.dashed(2));
              g.setColor(SELECTED);
              selection.cells().keySet().forEach(spot -> g.fill(cell(spot)));
            });
    if (level.layout().contains(gridEditor.cursor())) {
      Sketch.outline(
          g, cell(gridEditor.cursor()), hovering ? Color.WHITE : Color.GRAY, new BasicStroke(1));
    }
    if (gridEditor.displayedLayout().where(cell -> !cell.isEmpty()).isEmpty()) {
      paintHint(g, all);
    }
    g.dispose();
  }

  private void paintLevel(Graphics2D g, Level edited, Rectangle all, float opacity) {
    Layout layout = edited.layout();
    Level level =
        capsulesShown
            ? edited
            : edited.withLayout(
                Layout.of(layout.columns(), spot -> new Cell(layout.at(spot).brick(), null)));
    g.setComposite(AlphaComposite.SrcOver.derive(opacity));
    g.drawImage(
        LevelPicture.grid(level, true).toImage(1), all.x, all.y, all.width, all.height, null);
    g.setComposite(AlphaComposite.SrcOver);
  }

  private void paintPlay(Graphics2D graphics, Rectangle firstCell) {
    Graphics2D g = (Graphics2D) graphics.create();
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    double scale = (double) firstCell.width / Field.BRICK_WIDTH;
    g.translate(firstCell.x, firstCell.y);
    g.scale(scale, scale);
    g.translate(-new Field(columns()).left(), -Field.CEILING);
    if (trace != null) {
      FieldOverlay.drawTrace(g, trace);
    } else if (wholeField && !gridEditor.document().level().rules().arena()) {
      FieldOverlay.drawServes(g, gridEditor.displayedLayout());
    }
    g.dispose();
  }

  private void paintGuides(Graphics2D g, Rectangle all) {
    Rectangle cell = cell(new Spot(0, 0));
    g.setColor(GRID_LINES);
    for (int x = all.x; gridShown && x <= all.x + all.width; x += cell.width) {
      g.fillRect(x, all.y, 1, all.height);
    }
    for (int y = all.y; gridShown && y <= all.y + all.height; y += cell.height) {
      g.fillRect(all.x, y, all.width, 1);
    }
    g.setColor(Sketch.GUIDE);
    g.setStroke(Sketch.dashed(1));
    Spot axis = toolSettings.axis(columns());
    int axisX = all.x + (axis.column() + 1) * cell.width / 2;
    int axisY = all.y + (axis.row() + 1) * cell.height / 2;
    if (toolSettings.mirrorLeftRight()) {
      g.drawLine(axisX, all.y - MARGIN, axisX, all.y + all.height + MARGIN);
    }
    if (toolSettings.mirrorTopBottom()) {
      g.drawLine(all.x - MARGIN, axisY, all.x + all.width + MARGIN, axisY);
    }
  }

  /** Dark blue through red to yellow, with the percentage so that colour is not the only clue. */
  private void paintHeat(Graphics2D g, Rectangle cell, double heat) {
    int colour =
        heat < 0.5
            ? Palette.mix(Palette.NAVY, Palette.RED, (int) (heat * 512))
            : Palette.mix(Palette.RED, Palette.YELLOW, (int) (heat * 512) - 256);
    g.setColor(new Color(colour));
    g.fillRect(cell.x + 2, cell.y + 2, cell.width - 4, cell.height - 4);
    g.setColor(heat < 0.6 ? Color.WHITE : Color.BLACK);
    g.setFont(getFont().deriveFont(Font.BOLD, cell.height * 0.5f));
    Sketch.centred(g, Math.round(heat * 100) + "%", cell.getCenterX(), cell.getCenterY());
  }

  private void paintHint(Graphics2D g, Rectangle all) {
    List<String> lines =
        List.of(
            tr("Drag here to lay bricks; the right button erases."),
            tr("Pick bricks and capsules on the right."),
            tr("F5 plays the level at once."));
    Font largest = getFont().deriveFont(15f);
    int widest =
        lines.stream().mapToInt(g.getFontMetrics(largest)::stringWidth).max().orElseThrow();
    g.setFont(largest.deriveFont(15f * Math.min(1, all.width * 0.8f / widest)));
    int line = g.getFontMetrics().getHeight() + 4;
    int top = all.y + all.height * 3 / 4;
    g.setColor(new Color(0, 0, 0, 170));
    g.fillRoundRect(all.x + all.width / 16, top - line, all.width * 7 / 8, line * 4, 12, 12);
    g.setColor(Color.WHITE);
    for (int i = 0; i < lines.size(); i++) {
      Sketch.centred(g, lines.get(i), all.getCenterX(), top + i * line);
    }
  }

  private Rectangle area(Region region) {
    return cell(new Spot(region.left(), region.top()))
        .union(cell(new Spot(region.right(), region.bottom())));
  }

  private int shownColumns() {
    return columns() + (wholeField ? 1 : 0);
  }

  private int shownRows() {
    return wholeField ? FIELD_ROWS : Layout.ROWS;
  }

  private int columns() {
    return gridEditor.document().level().layout().columns();
  }

  @Override
  public Dimension getPreferredSize() {
    return new Dimension(
        (int) (shownColumns() * BricksArt.BRICK_WIDTH * zoom) + 2 * MARGIN,
        (int) (shownRows() * BricksArt.BRICK_HEIGHT * zoom) + 2 * MARGIN);
  }

  @Override
  public Dimension getPreferredScrollableViewportSize() {
    return getPreferredSize();
  }

  @Override
  public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
    return cell(new Spot(0, 0)).height;
  }

  @Override
  public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
    return visible.height / 2;
  }

  @Override
  public boolean getScrollableTracksViewportWidth() {
    return getParent().getWidth() > getPreferredSize().width;
  }

  @Override
  public boolean getScrollableTracksViewportHeight() {
    return getParent().getHeight() > getPreferredSize().height;
  }
}
