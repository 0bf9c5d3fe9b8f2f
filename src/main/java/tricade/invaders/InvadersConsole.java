package tricade.invaders;

import java.util.ArrayList;
import java.util.List;
import tricade.core.Bounds;
import tricade.core.Command;
import tricade.core.Ids;
import tricade.core.Status;
import tricade.core.Variable;

/** What the console can ask of Invaders and do to it. */
final class InvadersConsole {
  private static final int LAST_LEVEL_TO_JUMP_TO = 999;

  private InvadersConsole() {}

  static List<String> details(InvadersWorld world) {
    List<String> details =
        new ArrayList<>(
            List.of(
                Status.pair("player_x", world.ship.x),
                Status.pair("shots", world.shots.size()),
                Status.pair("enemy_shots", world.enemyShots.size()),
                Status.pair("invaders", world.formation.living.size()),
                Status.pair("formation_x", world.formation.x),
                Status.pair("formation_y", world.formation.y),
                Status.pair("direction", world.formation.direction > 0 ? "right" : "left"),
                Status.pair("divers", 0),
                Status.pair("boss_health", 0)));
    details.addAll(Status.growth(0, List.of(), 0));
    world.ships.stream().skip(1).forEach(second -> details.add(Status.pair("player2_x", second.x)));
    return details;
  }

  static List<Command> commands(InvadersWorld world) {
    return List.of(
        Command.numberedLevel(LAST_LEVEL_TO_JUMP_TO, world::beginWave),
        Command.withText(
            "give",
            "NAME",
            "Does nothing here",
            List::of,
            name -> () -> "Invaders has no power-ups."),
        Command.withText(
            "spawn",
            "KIND",
            "Sends the saucer across, in Siege",
            () -> List.of("saucer"),
            kind -> {
              Ids.find(kind, "kind", List.of("saucer"), name -> name);
              return () -> spawnSaucer(world);
            }));
  }

  static List<Variable> variables(InvadersWorld world) {
    return List.of(
        Variable.count(
            "lives",
            new Bounds(1, world.mostLives()),
            () -> world.lives,
            count -> world.lives = count));
  }

  private static String spawnSaucer(InvadersWorld world) {
    if (world.mode != Mode.SIEGE || world.saucer.flying()) {
      return "There is one saucer, and it flies only in Siege.";
    }
    world.saucer.launch(world.rng);
    return "";
  }
}
