package tricade.invaders.onslaught;

import java.util.ArrayList;
import java.util.List;
import tricade.core.Choice;
import tricade.core.Command;
import tricade.core.Status;
import tricade.invaders.waves.AlienKind;

/** What the console can ask of Onslaught and do to it. Commands act on the first player's ship. */
final class OnslaughtConsole {
  private static final int MOST_ALIENS = 200;

  private OnslaughtConsole() {}

  /** It has every key that Classic has, so that a script can read any mode. */
  static List<String> details(OnslaughtWorld world) {
    Field field = world.field;
    List<Alien> holding =
        field.aliens.stream().filter(alien -> alien.state == Alien.State.HOLDING).toList();
    List<String> details =
        new ArrayList<>(
            List.of(
                Status.pair("player_x", field.fighters.get(0).x),
                Status.pair("shots", field.shots.size()),
                Status.pair("enemy_shots", field.enemyShots.size()),
                Status.pair("invaders", field.aliens.size()),
                Status.pair(
                    "formation_x", holding.stream().mapToDouble(Alien::x).average().orElse(0)),
                Status.pair(
                    "formation_y", holding.stream().mapToDouble(Alien::y).average().orElse(0)),
                Status.pair(
                    "direction",
                    holding.stream().mapToDouble(Alien::dx).sum() < 0 ? "left" : "right"),
                Status.pair(
                    "divers",
                    (double)
                        field.aliens.stream()
                            .filter(alien -> alien.state == Alien.State.DIVING)
                            .count()),
                Status.pair("boss_health", field.boss().map(Boss::strength).orElse(0))));
    details.addAll(
        Status.growth(
            world.choice().map(Choice::onOffer).orElse(0),
            field.fighters.get(0).refits(),
            field.boss().map(boss -> boss.phase() + 1).orElse(0)));
    field.fighters.stream()
        .skip(1)
        .forEach(second -> details.add(Status.pair("player2_x", second.x)));
    return details;
  }

  static List<Command> commands(OnslaughtWorld world) {
    Field field = world.field;
    return List.of(
        Command.numberedLevel(world.lastLevel(), world::goToLevel),
        Choice.command(world::choice, field::refit),
        Command.withChoice(
            "give",
            "weapon",
            "Arms the ship for a while",
            List.of(Weapon.FORK, Weapon.LANCE, Weapon.RAPID, Weapon.BURST),
            weapon -> {
              field.fighters.get(0).arm(weapon);
              return "";
            }),
        Command.withChoice(
            "spawn",
            "kind",
            "Sends one diver",
            AlienKind.ALL,
            kind -> {
              if (world.flying() || field.aliens.size() >= MOST_ALIENS) {
                return "There is no room for one just now.";
              }
              field.sendDiver(kind, field.rng.between(300, 980), Boss.Y);
              return "";
            }));
  }
}
