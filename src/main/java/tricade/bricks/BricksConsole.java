package tricade.bricks;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tricade.bricks.level.Capsule;
import tricade.bricks.level.Level;
import tricade.bricks.level.Rules;
import tricade.core.Command;
import tricade.core.Ids;
import tricade.core.Numbers;
import tricade.core.Status;
import tricade.core.Text;
import tricade.core.Variable;

/** What the console can ask of Bricks and do to it. */
public final class BricksConsole {
  static final String LOADED = "loaded";

  private BricksConsole() {}

  /** For {@code status}, with how many things are on offer and those that have been taken. */
  public static List<String> details(Round round, int choices, List<? extends Enum<?>> upgrades) {
    List<Ball> balls = round.balls.all;
    Ball ball = balls.isEmpty() ? new Ball(round.paddle.x, Field.BOTTOM, 0) : balls.get(0);
    List<String> effects = new ArrayList<>(Ids.all(round.effects.running()));
    if (round.exit.open) {
      effects.add(Ids.of(Capsule.BREAK));
    }
    List<String> details =
        new ArrayList<>(
            List.of(
                Status.pair("paddle_x", round.paddle.x),
                Status.pair("paddle_width", round.paddle.span()),
                Status.pair("paddle_speed", round.stats.paddleSpeed()),
                Status.pair("balls", balls.size()),
                Status.pair("held", round.balls.anyHeld() ? 1 : 0),
                Status.pair("ball_x", ball.x),
                Status.pair("ball_y", ball.y),
                Status.pair("ball_speed", round.stats.ballSpeed()),
                Status.pair("ball_angle", ball.angle()),
                Status.pair("bricks", round.wall.remaining()),
                Status.pair("enemies", round.enemies.all.size()),
                Status.pair("effects", effects.isEmpty() ? "none" : String.join(",", effects)),
                Status.pair("boss_hits", round.boss().map(Boss::hitsLeft).orElse(0))));
    details.addAll(Status.growth(choices, upgrades, round.boss().map(Boss::phase).orElse(0)));
    round.paddles.all.stream()
        .skip(1)
        .forEach(second -> details.add(Status.pair("player2_x", second.x)));
    return details;
  }

  public static Command give(Round round) {
    return Command.withChoice(
        "give",
        "capsule",
        "Acts as if that capsule had been caught",
        Capsule.ALL,
        capsule -> {
          round.capsules.grant(capsule);
          return "";
        });
  }

  public static Command spawn(Round round) {
    return Command.withChoice(
        "spawn",
        "kind",
        "Lets one enemy in",
        Enemy.Kind.ALL,
        kind -> round.enemies.spawn(kind) ? "" : "There are " + Enemies.MOST + " enemies already.");
  }

  static List<Command> commands(BricksWorld world, BricksWorld.@Nullable Finder finder) {
    return List.of(
        give(world.round()),
        spawn(world.round()),
        Command.withText(
            "level",
            "N, NAME or PATH",
            "Loads that round, level or pack",
            finder == null ? List::of : finder::names,
            wanted -> level(world, finder, wanted)));
  }

  /** How a log holds {@code level NAME}: by the id of the levels, or in release 2 by their text. */
  static List<Command> ofLogs(BricksWorld world) {
    return List.of(
        Command.withWords(
            LOADED,
            "ID ROUND",
            2,
            "",
            List::of,
            words -> {
              String id = words.get(0);
              int index = index(words.get(1), world.carried(id));
              return () -> {
                world.loadCarried(id, index);
                return "";
              };
            }),
        new Command(
            "levels",
            "ROUND TEXT...",
            "",
            List::of,
            words -> {
              List<Level> levels = BricksWorld.levelsOf(words.stream().skip(1).toList());
              return loading(world, levels, words.get(0));
            }));
  }

  public static List<Variable> variables(Round round) {
    Totals totals = round.totals();
    Overrides overrides = round.overrides;
    return List.of(
        Variable.count("lives", Totals.LIVES, totals::lives, lives -> totals.lives = lives),
        Variable.number(
            "ball_speed",
            Rules.BALL_SPEED,
            round.stats::ballSpeed,
            speed -> {
              overrides.ballSpeed = speed;
              round.stats.hits = 0;
            }),
        Variable.number(
            "ball_size",
            Stats.BALL_SIZE,
            () -> overrides.ballSize,
            size -> {
              overrides.ballSize = size;
              round.capsules.applySizes();
            }),
        Variable.number(
            "paddle_speed",
            Stats.PADDLE_SPEED,
            round.stats::paddleSpeed,
            speed -> overrides.paddleSpeed = speed),
        Variable.number(
            "paddle_width",
            Stats.PADDLE_WIDTH,
            round.stats::paddleWidth,
            width -> {
              overrides.paddleWidth = width;
              round.capsules.applySizes();
            }));
  }

  private static Command.Task level(
      BricksWorld world, BricksWorld.@Nullable Finder finder, String wanted) {
    List<Level> current = world.levels();
    if (finder == null || wanted.matches("-?\\d+")) {
      return loading(world, current, wanted);
    }
    int named =
        current.stream()
            .map(level -> Text.folded(level.name()))
            .toList()
            .indexOf(Text.folded(wanted));

    return named >= 0 ? loading(world, current, named) : loading(world, finder.find(wanted), 0);
  }

  private static Command.Task loading(BricksWorld world, List<Level> levels, String number) {
    return loading(world, levels, index(number, levels));
  }

  private static int index(String number, List<Level> levels) {
    return Numbers.parseWhole(number, "the level", 1, levels.size()) - 1;
  }

  private static Command.Task loading(BricksWorld world, List<Level> levels, int index) {
    return () -> {
      world.load(levels, index);
      return "";
    };
  }
}
