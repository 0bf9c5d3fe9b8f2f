package tricade.editor.stage;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import tricade.blaster.StageRehearsal;
import tricade.blaster.stage.BossDesign;
import tricade.blaster.stage.Course;
import tricade.blaster.stage.Formation;
import tricade.blaster.stage.Stage;
import tricade.blaster.stage.StageBody;
import tricade.content.flight.Curve;
import tricade.content.flight.FlightPath;
import tricade.content.flight.Side;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.editor.shell.widget.Sketch;
import tricade.editor.shooter.FieldCanvas;
import tricade.editor.shooter.script.Script;

/**
 * The stage at the playhead, with the selection's paths and handles; and the path that is being
 * drawn.
 */
final class StageCanvas extends FieldCanvas {
  private static final int MARGIN = 76;
  private static final int MOST_PATHS_SHOWN = 24;
  private static final int CROSS_SECONDS = 2;

  /** How far the handle for spacing is from that for place while there is no spacing. */
  private static final int HANDLES_APART = 70;

  private final StagePage page;
  private final Script<Stage, BossDesign> script;
  private final Playback playback;
  private final PathDrawing drawing;

  StageCanvas(StagePage page, Playback playback, PathDrawing drawing) {
    super(
        msg("Picture of the stage"),
        page.script(),
        new Rectangle(-MARGIN, -MARGIN, World.WIDTH + 2 * MARGIN, World.HEIGHT + 2 * MARGIN),
        page::attempt,
        page::pointerMoved);
    this.page = page;
    this.playback = playback;
    this.drawing = drawing;
    script = page.script();
    setName("picture");
  }

  @Override
  protected void paintField(Graphics2D g) {
    AffineTransform transform = transform();
    for (StageRehearsal.Seen enemy : playback.enemies()) {
      // The game's picture goes over these, and leaves only what is in the margin.
      Point2D at = toScreen(enemy.x(), enemy.y());
      Sketch.fitted(
          g,
          page.imageOf(enemy.kind()),
          at.getX(),
          at.getY(),
          2.4 * enemy.kind().halfWidth() * transform.getScaleX(),
          2.4 * enemy.kind().halfHeight() * transform.getScaleX());
    }
    playback.picture.paint(g, screen());
    selectedFormations().limit(MOST_PATHS_SHOWN).forEach(formation -> paintPaths(g, formation));
    for (StageRehearsal.Seen enemy : playback.enemies()) {
      if (script.selection().contains(lineOf(enemy))) {
        int across = enemy.kind().halfWidth() + 8;
        int down = enemy.kind().halfHeight() + 8;
        Sketch.outline(
            g,
            transform.createTransformedShape(
                new Rectangle2D.Double(enemy.x() - across, enemy.y() - down, 2 * across, 2 * down)),
            Sketch.SELECTED,
            new BasicStroke(1));
      }
    }
    page.figures().losses().stream()
        .filter(
            loss ->
                Math.abs(loss.moment() - playback.playhead() / Ticks.PER_SECOND) <= CROSS_SECONDS)
        .map(loss -> transform.transform(loss.ship(), null))
        .forEach(at -> Sketch.cross(g, at.getX(), at.getY(), 7));
    drawing.paint(g, transform, pointer());
  }

  @Override
  protected List<Handle> handles() {
    if (drawing.isOn()) {
      return drawing.handles();
    }
    List<Handle> handles = new ArrayList<>();
    if (script.selection().size() == 1) {
      selectedFormations().forEach(formation -> handles.addAll(handlesOf(formation)));
    }
    return handles;
  }

  @Override
  protected Optional<Handle> press(Point2D at, Optional<Handle> hit, MouseEvent event) {
    boolean removing = SwingUtilities.isRightMouseButton(event);
    if (drawing.isOn()) {
      return drawing.press(at, hit, removing, event.getClickCount() > 1);
    }
    Optional<Formation> reshaped =
        script.selection().size() == 1
            ? selectedFormations().filter(this::hasOwnPath).findFirst()
            : Optional.empty();
    if (reshaped.isPresent()
        && (removing
            ? hit.filter(handle -> handle.grip() == Grip.POINT).isPresent()
            : event.getClickCount() == 2 && hit.isEmpty())) {
      addOrRemovePoint(reshaped.get(), at, removing);
      return Optional.empty();
    } else if (hit.isPresent()) {
      return hit;
    }
    Optional<StageRehearsal.Seen> enemy =
        playback.enemies().stream()
            .filter(each -> at.distance(each.x(), each.y()) < each.kind().halfWidth() + 14)
            .min(Comparator.comparingDouble(each -> at.distance(each.x(), each.y())));
    boolean adding = addsToSelection(event);
    if (enemy.isPresent()) {
      script.pick(lineOf(enemy.get()), adding);
      if (event.getClickCount() == 2) {
        page.editBoss();
      }
    } else if (!adding && reshaped.filter(formation -> isNearPath(formation, at)).isEmpty()) {
      script.select(List.of());
    }
    return enemy.map(each -> new Handle(at, Grip.PLACE, sideways()));
  }

  /** Returns the task that moves the selection so far across from where it is now. */
  Consumer<Point2D> sideways() {
    return script.drag(
        msgc("undo step", "Place"), "x", (line, by) -> line.with("x", line.xMovedBy(by.getX())));
  }

  private Stream<Formation> selectedFormations() {
    return playback.cues().stream()
        .filter(cue -> cue.arrival() >= 0 && script.selection().contains(cue.line()))
        .map(cue -> script.level().arrivals().get(cue.arrival()))
        .filter(Formation.class::isInstance)
        .map(Formation.class::cast);
  }

  private int lineOf(StageRehearsal.Seen enemy) {
    return script.places().of(StageBody.ARRIVAL, enemy.arrival()) - 1;
  }

  /** What steers by itself comes straight down from its path's first point. */
  private Curve curveOf(Formation formation) {
    FlightPath path = script.level().definitions().path(formation.path());
    FlightPath.Point start = path.points().get(0);
    return new Curve(
        formation.kind().movement().fliesPath()
            ? path
            : new FlightPath(
                "",
                List.of(
                    start, new FlightPath.Point(start.x(), start.y() + World.HEIGHT + MARGIN, 0))));
  }

  private void paintPaths(Graphics2D g, Formation formation) {
    Curve curve = curveOf(formation);
    for (boolean mirrored : formation.side().copies()) {
      DoubleStream.of(formation.shift(0), formation.shift(formation.count() - 1))
          .distinct()
          .forEach(
              shift ->
                  Sketch.outline(
                      g,
                      transform().createTransformedShape(shapeOf(curve, shift, mirrored)),
                      Sketch.GUIDE,
                      Sketch.dashed(1)));
    }
  }

  private List<Handle> handlesOf(Formation formation) {
    boolean mirrored = formation.side() == Side.RIGHT;
    int sign = mirrored ? -1 : 1;
    Curve curve = curveOf(formation);
    Course course = new Course(curve, formation.x(), mirrored, curve.length() / 100);
    FlightPath.Point anchor =
        IntStream.range(0, 100)
            .mapToObj(course::at)
            .filter(
                point ->
                    new Rectangle(60, 60, World.WIDTH - 120, World.HEIGHT - 120)
                        .contains(point.x(), point.y()))
            .findFirst()
            .orElse(course.at(0));
    List<Handle> handles =
        new ArrayList<>(
            List.of(
                new Handle(new Point2D.Double(anchor.x(), anchor.y()), Grip.PLACE, sideways())));
    double half = (formation.count() - 1) / 2.0;
    if (half > 0) {
      handles.add(
          new Handle(
              new Point2D.Double(
                  anchor.x()
                      + sign * (formation.step() == 0 ? HANDLES_APART : formation.step() * half),
                  anchor.y()),
              Grip.SPREAD,
              by ->
                  script.adjustSelected(
                      msg("Spacing"),
                      line ->
                          line.with(
                              "step", Math.rint(formation.step() + sign * by.getX() / half)))));
    }
    List<FlightPath.Point> points =
        hasOwnPath(formation) ? script.own().path(formation.path()).points() : List.of();
    for (int index = 0; index < points.size(); index++) {
      int dragged = index;
      FlightPath.Point point = points.get(index);
      handles.add(
          new Handle(
              shown(formation, point),
              Grip.POINT,
              by -> {
                List<FlightPath.Point> changed = new ArrayList<>(points);
                changed.set(
                    dragged,
                    new FlightPath.Point(
                        Math.rint(point.x() + sign * by.getX()),
                        Math.rint(point.y() + by.getY()),
                        0));
                page.edits().reshape(formation.path(), changed);
              }));
    }
    return handles;
  }

  private boolean hasOwnPath(Formation formation) {
    return script.own().paths().containsKey(formation.path())
        && formation.kind().movement().fliesPath();
  }

  private boolean isNearPath(Formation formation, Point2D at) {
    return new BasicStroke(60)
        .createStrokedShape(
            shapeOf(curveOf(formation), formation.x(), formation.side() == Side.RIGHT))
        .contains(at);
  }

  /** A new point goes between the two whose line passes nearest. */
  private void addOrRemovePoint(Formation formation, Point2D at, boolean removing) {
    List<FlightPath.Point> points = new ArrayList<>(script.own().path(formation.path()).points());
    List<Point2D> shown = points.stream().map(point -> shown(formation, point)).toList();
    if (removing) {
      points.remove(
          shown.indexOf(Collections.min(shown, Comparator.comparingDouble(at::distance))));
    } else {
      int before =
          IntStream.range(1, shown.size())
              .boxed()
              .min(
                  Comparator.comparingDouble(
                      index ->
                          new Line2D.Double(shown.get(index - 1), shown.get(index)).ptSegDist(at)))
              .orElseThrow();
      points.add(
          before,
          new FlightPath.Point(
              Math.rint(
                  (formation.side() == Side.RIGHT ? World.WIDTH - at.getX() : at.getX())
                      - formation.x()),
              Math.rint(at.getY()),
              0));
    }
    page.edits().reshape(formation.path(), points);
  }

  private static Point2D shown(Formation formation, FlightPath.Point point) {
    double x = point.x() + formation.x();
    return new Point2D.Double(formation.side() == Side.RIGHT ? World.WIDTH - x : x, point.y());
  }
}
