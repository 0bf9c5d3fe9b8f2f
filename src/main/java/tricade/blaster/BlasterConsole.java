package tricade.blaster;

import java.util.ArrayList;
import java.util.List;
import tricade.blaster.mode.ModeRules;
import tricade.blaster.stage.EnemyType;
import tricade.blaster.stage.Surroundings;
import tricade.core.Bounds;
import tricade.core.Choice;
import tricade.core.Command;
import tricade.core.Ids;
import tricade.core.Status;
import tricade.core.Ticks;
import tricade.core.Variable;

/** What the console can ask of Blaster and do to it. Commands act on the first player's ship. */
final class BlasterConsole {
  private static final int LAST_WAVE_TO_JUMP_TO = 99;
  private static final int MOST_ENEMIES = 200;

  private BlasterConsole() {}

  static List<String> details(BlasterWorld world) {
    Battle battle = world.battle;
    Ship ship = battle.ships.get(0);
    List<String> details =
        new ArrayList<>(
            List.of(
                Status.pair("player_x", ship.x),
                Status.pair("player_y", ship.y),
                Status.pair("speed", ship.speed()),
                Status.pair("tint", Ids.of(ship.tint())),
                Status.pair("effect", ship.power().map(Ids::of).orElse("none")),
                Status.pair("kills", battle.tally.kills),
                Status.pair("stuns", battle.tally.stuns),
                Status.pair("spawned", battle.tally.spawned),
                Status.pair("enemies", battle.enemies.size()),
                Status.pair("enemy_shots", battle.bullets.size()),
                Status.pair("weapon", Ids.of(ship.weapon)),
                Status.pair("weapon_level", ship.weaponLevel),
                Status.pair("bombs", ship.bombs),
                Status.pair("chain", battle.chain.length),
                Status.pair("boss_health", battle.boss().map(boss -> boss.strength).orElse(0))));
    details.add(Status.pair("grazes", ship.grazes));
    details.addAll(
        Status.growth(
            world.choice().map(Choice::onOffer).orElse(0),
            ship.fittings.all(),
            battle.boss().map(boss -> boss.phase() + 1).orElse(0)));
    battle.ships.stream()
        .skip(1)
        .forEach(
            second ->
                details.addAll(
                    List.of(
                        Status.pair("player2_x", second.x), Status.pair("player2_y", second.y))));
    return details;
  }

  static List<Command> commands(BlasterWorld world) {
    Battle battle = world.battle;

    return List.of(
        Command.numberedLevel(
            world.lastLevel() == Integer.MAX_VALUE ? LAST_WAVE_TO_JUMP_TO : world.lastLevel(),
            world::goToLevel),
        Choice.command(world::choice, battle::fit),
        Command.withChoice(
            "give",
            "power-up",
            "Acts as if that power-up had been touched",
            battle.rules.arms().powers(),
            power ->
                battle.give(battle.ships.get(0), power)
                    ? ""
                    : Ids.label(power)
                        + " cannot be taken while "
                        + Ids.of(battle.ships.get(0).power().orElseThrow())
                        + " runs."),
        Command.withText(
            "spawn",
            "KIND",
            "Lets one enemy in",
            () -> EnemyType.all(battle.definitions).stream().map(EnemyType::id).toList(),
            name -> {
              EnemyType kind = EnemyType.named(name.replace(' ', '_'), battle.definitions);
              return () -> spawn(world, kind);
            }));
  }

  static List<Variable> variables(BlasterWorld world) {
    Battle battle = world.battle;
    Ship ship = battle.ships.get(0);
    List<Variable> variables =
        new ArrayList<>(
            List.of(
                Variable.count(
                    "lives",
                    new Bounds(1, Battle.MOST_LIVES),
                    battle::lives,
                    lives -> battle.lives = lives),
                Variable.number("player_x", Ship.ACROSS, ship::x, x -> ship.x = x),
                Variable.number("player_y", Ship.DOWN, ship::y, y -> ship.y = y)));
    if (battle.rules.arms().grow()) {
      variables.add(
          Variable.count(
              "weapon_level",
              new Bounds(1, battle.rules.arms().armoury().topLevel()),
              ship::weaponLevel,
              level -> ship.weaponLevel = level));
      variables.add(
          Variable.count(
              "bombs",
              new Bounds(0, ModeRules.MOST_BOMBS),
              ship::bombs,
              bombs -> ship.bombs = bombs));
    }
    if (world.director instanceof StageRun run) {
      variables.add(
          Variable.count(
              "stage_time",
              new Bounds(0, Math.max(0, run.stage().lastTick() / (double) Ticks.PER_SECOND - 1)),
              () -> run.clock() / Ticks.PER_SECOND,
              seconds -> {
                run.jumpTo(Ticks.of(seconds));
                battle.surroundings = Surroundings.of(run.stage(), run.clock());
              }));
    }
    return variables;
  }

  /** Lets one enemy in now, or says why not. */
  private static String spawn(BlasterWorld world, EnemyType kind) {
    Battle battle = world.battle;
    if (battle.enemies.size() >= MOST_ENEMIES) {
      return "There are " + MOST_ENEMIES + " enemies already.";
    }
    if (world.director instanceof Spawner spawner) {
      spawner.spawn(kind, battle);
    } else {
      Enemy enemy = Enemy.of(kind, 100 + battle.tally.spawned * 137 % 1080, Spawner.GATE_Y, battle);
      enemy.head(0, 2);
      battle.enter(enemy);
    }
    return "";
  }
}
