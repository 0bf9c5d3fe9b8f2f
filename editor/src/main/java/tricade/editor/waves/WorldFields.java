package tricade.editor.waves;

import static tricade.language.Messages.msg;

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
import tricade.editor.shooter.LineFields;
import tricade.editor.shooter.Option;
import tricade.editor.shooter.script.Line;
import tricade.editor.shooter.script.LineWords;
import tricade.gfx.Palette;
import tricade.invaders.view.WorldPictures;
import tricade.invaders.waves.AlienKind;
import tricade.invaders.waves.BossDesign;
import tricade.invaders.waves.Group;
import tricade.invaders.waves.Planet;
import tricade.language.Message;
import tricade.shipped.ShippedNames;

/**
 * How the inspector shows a world's lines. Species, shapes, motions, entries and bosses are chosen
 * by their pictures.
 */
final class WorldFields extends LineFields<Planet, BossDesign> {
  private final WorldPage page;

  WorldFields(WorldPage page) {
    super(page, msg("Select a card or a group to change it"));
    this.page = page;
  }

  @Override
  protected Message titleOf(Line line) {
    return line.keyword().isEmpty() ? msg("Group") : LineWords.ofKeyword(line.keyword());
  }

  /** The groups of a bonus round take no places. */
  @Override
  protected boolean hides(Line line, String key) {
    return !page.showsBoss()
        && page.isBonus()
        && List.of("shape", "x", "y", "size", "motion").contains(key);
  }

  @Override
  protected List<Option> options(Line line, Field field) {
    return switch (field.key()) {
      case "species" ->
          AlienKind.ALL.stream()
              .map(
                  kind -> Option.pictured(Ids.of(kind), kind.label(), () -> WorldPictures.of(kind)))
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
      case Line.BOSS ->
          script.available().bosses().values().stream()
              .map(
                  boss ->
                      Option.pictured(
                          boss.id(),
                          ShippedNames.BOSSES.of(boss.id()),
                          () -> WorldPictures.of(boss)))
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
