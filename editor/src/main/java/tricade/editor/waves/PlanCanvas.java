package tricade.editor.waves;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;
import static tricade.language.Messages.tr;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tricade.content.flight.Curve;
import tricade.core.World;
import tricade.editor.shell.widget.Sketch;
import tricade.editor.shooter.FieldCanvas;
import tricade.editor.shooter.script.Script;
import tricade.gfx.Palette;
import tricade.invaders.Playfield;
import tricade.invaders.waves.BossDesign;
import tricade.invaders.waves.Group;
import tricade.invaders.waves.Planet;

/** One step of a world from above, with handles for the place and size of each selected group. */
final class PlanCanvas extends FieldCanvas {
  /** Aliens take no places further out. */
  private static final Rectangle SHOWN = new Rectangle(110, -40, 1060, 780);

  private static final int ALIEN = 84;

  private final WorldPage page;
  private final Script<Planet, BossDesign> script;

  PlanCanvas(WorldPage page) {
    super(msg("Plan of the step"), page.script(), SHOWN, page::attempt, page::pointerMoved);
    this.page = page;
    script = page.script();
    setName("plan");
  }

  @Override
  protected void paintField(Graphics2D g) {
    AffineTransform transform = transform();
    g.setColor(new Color(Palette.NIGHT));
    g.fill(screen());
    g.setColor(new Color(Palette.DUSK));
    g.fill(
        transform.createTransformedShape(
            new Rectangle2D.Double(
                Group.ACROSS.min(),
                Group.DOWN.min(),
                Group.ACROSS.max() - Group.ACROSS.min(),
                Group.DOWN.max() - Group.DOWN.min())));
    g.setColor(Color.GRAY);
    g.setFont(getFont().deriveFont(10f));
    Point2D ships = toScreen(World.WIDTH / 2.0, Playfield.PLAYER_Y);
    Sketch.centred(g, "▲ " + tr("the ships"), ships.getX(), ships.getY());
    page.chosenBoss()
        .ifPresent(
            boss ->
                Sketch.fitted(
                    g,
                    page.images.of(boss),
                    screen().getCenterX(),
                    screen().getCenterY() - 20,
                    screen().width,
                    screen().height * 0.7));
    page.groups()
        .forEach(
            (line, groups) ->
                groups.forEach(group -> paintGroup(g, group, script.selection().contains(line))));
    page.losses()
        .map(loss -> transform.transform(loss.ship(), null))
        .forEach(at -> Sketch.cross(g, at.getX(), at.getY(), 6));
  }

  @Override
  protected List<Handle> handles() {
    List<Handle> handles = new ArrayList<>();
    page.groups()
        .forEach(
            (line, groups) -> {
              if (script.selection().equals(List.of(line)) && !page.isBonus()) {
                Group group = groups.get(0);
                int sign = group.mirrored() ? -1 : 1;
                Point2D middle =
                    new Point2D.Double(
                        group.mirrored() ? World.WIDTH - group.x() : group.x(), group.y());
                double sizes =
                    group.shape() == Group.Shape.RING
                        ? 1
                        : (group.shape() == Group.Shape.BLOCK
                                ? (group.count() + 1) >> 1
                                : group.count())
                            / 2.0;
                handles.add(new Handle(middle, Grip.PLACE, mover()));
                handles.add(
                    new Handle(
                        new Point2D.Double(
                            middle.getX() + sign * sizes * group.size(), middle.getY()),
                        Grip.SPREAD,
                        by ->
                            script.adjustSelected(
                                msg("Size"),
                                each ->
                                    each.with(
                                        "size",
                                        Math.rint(group.size() + sign * by.getX() / sizes)))));
              }
            });
    return handles;
  }

  @Override
  protected Optional<Handle> press(Point2D at, Optional<Handle> hit, MouseEvent event) {
    if (hit.isPresent()) {
      return hit;
    } else if (event.getClickCount() == 2 && page.chosenBoss().isPresent()) {
      page.editBoss();
      return Optional.empty();
    }
    ToDoubleFunction<List<Group>> distance =
        groups ->
            groups.stream().flatMap(this::placesOf).mapToDouble(at::distance).min().orElseThrow();
    Optional<Integer> line =
        page.groups().entrySet().stream()
            .filter(entry -> distance.applyAsDouble(entry.getValue()) < ALIEN / 2.0)
            .min(Comparator.comparingDouble(entry -> distance.applyAsDouble(entry.getValue())))
            .map(Map.Entry::getKey);
    line.ifPresentOrElse(
        picked -> page.pickGroup(picked, addsToSelection(event)), page::selectWave);
    return line.map(picked -> new Handle(at, Grip.PLACE, mover()));
  }

  /** Returns the task that moves the selected groups so far from where they are now. */
  Consumer<Point2D> mover() {
    return script.drag(
        msgc("undo step", "Place"),
        "y",
        (line, by) ->
            line.with("x", Group.ACROSS.clamp(line.xMovedBy(by.getX())))
                .with("y", Math.rint(Group.DOWN.clamp(line.number("y") + by.getY()))));
  }

  private void paintGroup(Graphics2D g, Group group, boolean selected) {
    AffineTransform transform = transform();
    double size = ALIEN * transform.getScaleX();
    if (selected || page.isBonus()) {
      Sketch.outline(
          g,
          transform.createTransformedShape(shapeOf(entryOf(group), 0, group.mirrored())),
          selected ? Sketch.GUIDE : Color.GRAY,
          Sketch.dashed(1));
    }
    g.setComposite(AlphaComposite.SrcOver.derive(group.on().has(page.difficulty()) ? 1 : 0.3f));
    placesOf(group)
        .map(place -> transform.transform(place, null))
        .forEach(
            at -> {
              Sketch.fitted(
                  g, page.images.of(group.kind()), at.getX(), at.getY(), 1.5 * size, 1.5 * size);
              if (selected) {
                g.setColor(Sketch.SELECTED);
                g.setStroke(new BasicStroke(1));
                g.draw(
                    new Ellipse2D.Double(
                        at.getX() - size * 0.45, at.getY() - size * 0.45, size * 0.9, size * 0.9));
              }
            });
    g.setComposite(AlphaComposite.SrcOver);
  }

  /** Those of a bonus round take no places, and are shown along their path. */
  private Stream<Point2D> placesOf(Group group) {
    Curve entry = entryOf(group);
    return IntStream.range(0, group.count())
        .mapToObj(
            member ->
                page.isBonus()
                    ? group.mirror(entry.at(entry.length() * (0.2 + 0.6 * member / group.count())))
                    : group.place(member, 0))
        .map(place -> new Point2D.Double(place.x(), place.y()));
  }

  private Curve entryOf(Group group) {
    return new Curve(script.level().definitions().path(group.entry()));
  }
}
