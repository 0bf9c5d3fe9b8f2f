package tricade.editor.waves;

import java.awt.Color;
import java.awt.geom.Ellipse2D;
import java.util.Arrays;
import java.util.List;
import javax.swing.Icon;
import tricade.content.flight.Field;
import tricade.content.flight.FlightPath;
import tricade.content.shooter.Difficulties;
import tricade.core.Ids;
import tricade.core.World;
import tricade.editor.shell.widget.Sketch;
import tricade.editor.shooter.Option;
import tricade.editor.shooter.script.Script;
import tricade.gfx.Palette;
import tricade.invaders.view.WorldPictures;
import tricade.invaders.waves.AlienKind;
import tricade.invaders.waves.BossDesign;
import tricade.invaders.waves.Group;
import tricade.invaders.waves.Planet;
import tricade.shipped.ShippedNames;

/**
 * The pictures by which a group's species, shape, motion and entry, and a world's bosses, are
 * chosen.
 */
final class WorldOptions {
  private WorldOptions() {}

  static List<Option> of(Script<Planet, BossDesign> script, Field field) {
    return switch (field.key()) {
      case "species" ->
          AlienKind.ALL.stream()
              .map(
                  kind ->
                      new Option(
                          Ids.of(kind),
                          kind.label(),
                          Option.picture(
                              () -> WorldPictures.of(kind), Option.WIDTH, Option.HEIGHT)))
              .toList();
      case "shape" ->
          Arrays.stream(Group.Shape.values())
              .map(
                  shape ->
                      new Option(Ids.of(shape), shape.label(), dots(shape, Group.Motion.SWAY, 1)))
              .toList();
      case "motion" ->
          Arrays.stream(Group.Motion.values())
              .map(
                  motion ->
                      new Option(Ids.of(motion), motion.label(), dots(Group.Shape.ROW, motion, 5)))
              .toList();
      case "enter" ->
          script.available().paths().values().stream()
              .filter(
                  path -> !Planet.DIVES.contains(path.name()) || path.name().equals(field.text()))
              .map(
                  path ->
                      new Option(
                          path.name(),
                          ShippedNames.PATHS.of(path.name()),
                          Option.picture(path, 0, Option.WIDTH, Option.HEIGHT)))
              .toList();
      case "boss's name" ->
          script.available().bosses().values().stream()
              .map(
                  boss ->
                      new Option(
                          boss.id(),
                          ShippedNames.BOSSES.of(boss.id()),
                          Option.picture(
                              () -> WorldPictures.of(boss), Option.WIDTH, Option.HEIGHT)))
              .toList();
      default -> List.of();
    };
  }

  /** A group at so many moments, the later ones fainter. */
  private static Icon dots(Group.Shape shape, Group.Motion motion, int moments) {
    Group group =
        new Group(
            AlienKind.CRAB,
            moments == 1 ? 9 : 4,
            shape,
            World.WIDTH / 2.0,
            300,
            shape == Group.Shape.RING || moments > 1 ? 190 : 100,
            motion,
            "",
            false,
            0,
            Difficulties.ANY);
    return Sketch.icon(
        Option.WIDTH,
        Option.HEIGHT,
        g -> {
          g.setColor(new Color(Palette.DUSK));
          g.fillRect(0, 0, Option.WIDTH, Option.HEIGHT);
          for (int moment = moments - 1; moment >= 0; moment--) {
            g.setColor(moment == 0 ? Color.WHITE : Sketch.GUIDE.darker());
            for (int member = 0; member < group.count(); member++) {
              FlightPath.Point at = group.place(member, 25 * moment);
              g.fill(
                  new Ellipse2D.Double(
                      (at.x() - 140) * Option.WIDTH / 1000 - 1.3,
                      Option.HEIGHT / 2.0 + (at.y() - 300) / 16 - 1.3,
                      2.6,
                      2.6));
            }
          }
        });
  }
}
