package tricade.bricks.ascent;

import java.util.List;
import java.util.stream.Stream;
import tricade.bricks.BricksConsole;
import tricade.core.Choice;
import tricade.core.Command;
import tricade.core.Ids;

/** What the console can do to a run of Ascent. */
final class AscentConsole {
  private AscentConsole() {}

  static List<Command> commands(AscentWorld world) {
    return List.of(
        give(world),
        BricksConsole.spawn(world.round()),
        Command.numberedLevel(AscentMap.STEPS, world::jumpTo),
        world.routeChoice().isPresent()
            ? Choice.command(world::routeChoice, world::takeRoute)
            : Choice.command(world::upgradeChoice, world::takeUpgrade));
  }

  private static Command give(AscentWorld world) {
    Command capsules = BricksConsole.give(world.round());
    List<String> perks = Ids.all(Perk.ALL);
    List<String> names = Stream.concat(capsules.choices().get().stream(), perks.stream()).toList();
    return Command.withText(
        "give",
        "NAME",
        "Acts as if that capsule had been caught, or that upgrade chosen",
        () -> names,
        typed -> {
          String name =
              Ids.find(typed.replace(' ', '_'), "capsule or upgrade", names, each -> each);
          if (!perks.contains(name)) {
            return capsules.parser().parse(List.of(name));
          }
          return () -> {
            world.grant(Perk.ALL.get(perks.indexOf(name)));
            return "";
          };
        });
  }
}
