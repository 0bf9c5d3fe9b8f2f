package tricade.editor.stage;

import static java.util.Objects.requireNonNull;
import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.event.MouseEvent;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;
import javax.swing.Scrollable;
import org.jspecify.annotations.Nullable;
import tricade.core.Bounds;
import tricade.core.Ticks;
import tricade.editor.shell.widget.Dialogs;
import tricade.editor.shell.widget.DrawnArea;
import tricade.editor.shell.widget.Sketch;
import tricade.editor.shooter.PlayFigures;
import tricade.editor.shooter.script.Line;
import tricade.editor.shooter.script.LineWords;

/**
 * A stage along its time: a ruler with the playhead, flags, a bar for each formation, and what a
 * bot met.
 */
final class StageTimeline extends DrawnArea implements Scrollable {
  static final int RULER = 18;

  private static final int LEFT = 8;
  private static final int FLAGS = 18;
  private static final int GRAPH = 24;
  private static final int TALLEST_BAR = 17;
  private static final int SPARE_TICKS = Ticks.of(20);
  private static final Bounds PIXELS_A_SECOND = new Bounds(0.5, 160);
  private static final Map<Cue.Lane, Color> COLOURS =
      Map.of(
          Cue.Lane.FLAGS,
          new Color(0xB83838),
          Cue.Lane.AIR,
          new Color(0x3868B0),
          Cue.Lane.GROUND,
          new Color(0x8A6430),
          Cue.Lane.CARGO,
          new Color(0x2E8850),
          Cue.Lane.EVENTS,
          new Color(0x7850A8));

  private final StagePage page;
  private final Playback playback;
  private double pixelsASecond = 14;

  /** The rectangle that is being dragged round some bars. */
  private @Nullable Rectangle band;

  StageTimeline(StagePage page, Playback playback) {
    super(msg("Timeline"));
    this.page = page;
    this.playback = playback;
    setName("timeline");
    setFocusable(true);
    setToolTipText("");
  }

  int xOf(int tick) {
    return LEFT + (int) Math.round(tick * Ticks.SECONDS * pixelsASecond);
  }

  int tickAt(int x) {
    return Ticks.of((x - LEFT) / pixelsASecond);
  }

  /** The finest round time that is still some pixels wide. */
  int snap() {
    return Ticks.of(
        Stream.of(0.1, 0.25, 0.5, 1.0)
            .filter(seconds -> seconds * pixelsASecond >= 6)
            .findFirst()
            .orElse(1.0));
  }

  /** In or out, keeping that tick where it is. Zero fits the whole stage. */
  void zoom(int steps, int kept) {
    int offset = xOf(kept) - getVisibleRect().x;
    pixelsASecond =
        PIXELS_A_SECOND.clamp(
            steps == 0
                ? (getParent().getWidth() - 90.0) * Ticks.PER_SECOND / Math.max(1, playback.end())
                : pixelsASecond * Math.pow(1.4, steps));
    setSize(getPreferredSize().width, getHeight());
    scrollRectToVisible(
        new Rectangle(steps == 0 ? 0 : xOf(kept) - offset, 0, getParent().getWidth(), 1));
    revalidate();
    repaint();
  }

  void showPlayhead() {
    if (isShowing()) {
      scrollRectToVisible(new Rectangle(xOf(playback.playhead()) - 30, 0, 90, 1));
    }
    repaint();
  }

  void showBand(@Nullable Rectangle dragged) {
    band = dragged;
    repaint();
  }

  /** Bars that overlap in time share their lane's height. */
  Map<Cue, Rectangle> boxes() {
    Map<Cue, Rectangle> boxes = new LinkedHashMap<>();
    Map<Cue.Lane, Rectangle> lanes = lanes();
    rows()
        .forEach(
            (lane, rows) -> {
              Rectangle room = requireNonNull(lanes.get(lane));
              double height = Math.min(TALLEST_BAR, (room.height - 1.0) / Math.max(1, rows.size()));
              for (int row = 0; row < rows.size(); row++) {
                for (Cue cue : rows.get(row)) {
                  boxes.put(
                      cue,
                      new Rectangle(
                          xOf(cue.tick()),
                          room.y + 1 + (int) (row * height),
                          widthOf(cue),
                          Math.max(2, (int) height - 1)));
                }
              }
            });
    return boxes;
  }

  Optional<Cue> cueAt(Point point) {
    return boxes().entrySet().stream()
        .filter(box -> box.getValue().contains(point))
        .map(Map.Entry::getKey)
        .reduce((under, over) -> over);
  }

  @Override
  public @Nullable String getToolTipText(MouseEvent event) {
    return cueAt(event.getPoint())
        .map(cue -> Dialogs.asPlainText(page.script().lines().get(cue.line())))
        .orElse(null);
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = Sketch.smooth(graphics);
    Rectangle seen = getVisibleRect();
    g.setFont(getFont().deriveFont(10.5f));
    g.setColor(new Color(0x24262C));
    g.fill(seen);
    paintRuler(g, seen);
    lanes()
        .forEach(
            (lane, room) -> {
              g.setColor(new Color(0x44474F));
              g.drawLine(seen.x, room.y, seen.x + seen.width, room.y);
              paintCaption(g, room.height < 10 ? "" : lane.label().shown(), room.y + room.height);
            });
    boxes()
        .forEach(
            (cue, box) -> {
              if (box.intersects(seen)) {
                paintCue(g, cue, box);
              }
            });
    paintFigures(g);
    if (band != null) {
      Sketch.outline(g, band, Color.WHITE, Sketch.dashed(1));
    }
    int x = xOf(playback.playhead());
    g.setColor(Sketch.SELECTED);
    g.fillRect(x, 0, 1, getHeight());
    g.fillPolygon(new int[] {x - 6, x + 7, x}, new int[] {RULER - 9, RULER - 9, RULER}, 3);
    g.dispose();
  }

  private void paintCaption(Graphics2D g, String caption, int bottom) {
    Rectangle seen = getVisibleRect();
    g.setColor(new Color(0x9094A0));
    g.drawString(
        caption, seen.x + seen.width - g.getFontMetrics().stringWidth(caption) - 4, bottom - 3);
  }

  private void paintRuler(Graphics2D g, Rectangle seen) {
    int apart =
        Ticks.of(
            Stream.of(1, 2, 5, 10, 30, 60)
                .filter(seconds -> seconds * pixelsASecond >= 48)
                .findFirst()
                .orElse(300));
    g.setColor(new Color(0x34373F));
    g.fillRect(seen.x, 0, seen.width, RULER);
    for (int tick = Math.max(0, tickAt(seen.x) / apart * apart);
        xOf(tick) < seen.x + seen.width;
        tick += apart) {
      g.setColor(new Color(0x383B43));
      g.fillRect(xOf(tick), RULER, 1, getHeight());
      g.setColor(Color.LIGHT_GRAY);
      g.fillRect(xOf(tick), RULER - 5, 1, 5);
      g.drawString(Ticks.clock(tick), xOf(tick) + 3, RULER - 6);
    }
  }

  /** What does not come on the chosen difficulty is hollow. */
  private void paintCue(Graphics2D graphics, Cue cue, Rectangle box) {
    Graphics2D g = (Graphics2D) graphics.create();
    boolean selected = page.script().selection().contains(cue.line());
    g.setColor(
        cue.lane() == Cue.Lane.FLAGS && !cue.isBoss()
            ? new Color(0x208898)
            : COLOURS.get(cue.lane()));
    if (cue.lane() == Cue.Lane.FLAGS) {
      g.fillRect(box.x, box.y, 2, getHeight());
    }
    Shape bar = new RoundRectangle2D.Double(box.x, box.y, box.width, box.height, 5, 5);
    if (page.comes(cue)) {
      g.fill(bar);
    }
    g.setColor(selected ? Sketch.SELECTED : g.getColor().brighter());
    g.setStroke(new BasicStroke(selected ? 2 : 1));
    g.draw(bar);
    if (box.height >= 7) {
      g.clip(box);
      g.setColor(Color.WHITE);
      g.setFont(g.getFont().deriveFont(Math.min(10.5f, box.height + 1f)));
      g.drawString(
          labelOf(cue),
          Math.max(box.x, getVisibleRect().x) + 4,
          box.y + (box.height + g.getFont().getSize()) / 2 - 1);
    }
    g.dispose();
  }

  private void paintFigures(Graphics2D g) {
    SortedMap<Integer, PlayFigures.Crowd> crowds = page.figures().crowds();
    if (crowds.isEmpty()) {
      return;
    }
    double most =
        crowds.values().stream()
            .mapToDouble(crowd -> Math.max(crowd.enemies(), crowd.shots()))
            .reduce(1, Math::max);
    int width = (int) Math.ceil(pixelsASecond);
    crowds.forEach(
        (second, crowd) -> {
          // By the square root, or a boss's shots would flatten all else.
          int enemies = (int) Math.ceil((GRAPH - 4) * Math.sqrt(crowd.enemies() / most));
          int shots = (int) Math.ceil((GRAPH - 4) * Math.sqrt(crowd.shots() / most));
          g.setColor(COLOURS.get(Cue.Lane.AIR));
          g.fillRect(xOf(Ticks.of(second)), getHeight() - enemies, width, enemies);
          g.setColor(Color.ORANGE);
          g.fillRect(xOf(Ticks.of(second)), getHeight() - shots - 1, width, 2);
        });
    Map<Integer, Integer> stacked = new HashMap<>();
    page.figures()
        .losses()
        .forEach(
            loss ->
                Sketch.cross(
                    g,
                    xOf(Ticks.of(loss.moment()))
                        + 5.0 * stacked.merge(loss.moment(), 1, Integer::sum)
                        - 5,
                    getHeight() - 9,
                    4));
  }

  private String labelOf(Cue cue) {
    Line line = page.script().line(cue.line());
    return (line.has("side") && line.number("the count") > 1 ? line.text("the count") + " × " : "")
        + (line.has("cargo") && !line.text("cargo").equals("none")
            ? tr("%1$s: %2$s", cue.what(), LineWords.ofValue(line, "cargo"))
            : cue.what().shown());
  }

  private int widthOf(Cue cue) {
    return cue.lane() == Cue.Lane.FLAGS
        ? 10 + getFontMetrics(getFont().deriveFont(10.5f)).stringWidth(labelOf(cue))
        : Math.max(8, xOf(cue.until()) - xOf(cue.tick()));
  }

  private Map<Cue.Lane, List<List<Cue>>> rows() {
    Map<Cue.Lane, List<List<Cue>>> rows = new EnumMap<>(Cue.Lane.class);
    Arrays.stream(Cue.Lane.values()).forEach(lane -> rows.put(lane, new ArrayList<>()));
    for (Cue cue : playback.cues()) {
      List<List<Cue>> ofLane = requireNonNull(rows.get(cue.lane()));
      Optional<List<Cue>> free =
          ofLane.stream().filter(row -> row.get(row.size() - 1).until() <= cue.tick()).findFirst();
      free.ifPresentOrElse(row -> row.add(cue), () -> ofLane.add(new ArrayList<>(List.of(cue))));
    }
    return rows;
  }

  /** Each lane's height goes by the rows that it needs. */
  private Map<Cue.Lane, Rectangle> lanes() {
    Map<Cue.Lane, Integer> weights = new EnumMap<>(Cue.Lane.class);
    rows()
        .forEach(
            (lane, rows) ->
                weights.put(
                    lane,
                    lane == Cue.Lane.FLAGS
                        ? 0
                        : Math.max(lane == Cue.Lane.AIR ? 3 : 1, rows.size())));
    double each =
        (getHeight() - RULER - FLAGS - (page.figures().crowds().isEmpty() ? 0.0 : GRAPH))
            / weights.values().stream().mapToInt(weight -> weight).sum();
    Map<Cue.Lane, Rectangle> lanes = new EnumMap<>(Cue.Lane.class);
    int top = RULER;
    for (Map.Entry<Cue.Lane, Integer> lane : weights.entrySet()) {
      int height = lane.getKey() == Cue.Lane.FLAGS ? FLAGS : (int) (each * lane.getValue());
      lanes.put(lane.getKey(), new Rectangle(0, top, getWidth(), height));
      top += height;
    }
    return lanes;
  }

  @Override
  public Dimension getPreferredSize() {
    return new Dimension(xOf(Math.max(playback.end(), playback.playhead()) + SPARE_TICKS), 100);
  }

  @Override
  public Dimension getPreferredScrollableViewportSize() {
    return getPreferredSize();
  }

  @Override
  public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
    return 24;
  }

  @Override
  public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
    return visible.width / 2;
  }

  @Override
  public boolean getScrollableTracksViewportWidth() {
    return getParent().getWidth() > getPreferredSize().width;
  }

  @Override
  public boolean getScrollableTracksViewportHeight() {
    return true;
  }
}
