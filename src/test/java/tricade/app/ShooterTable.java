package tricade.app;

import java.util.Arrays;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import tricade.blaster.BlasterWorld;
import tricade.blaster.Crowd;
import tricade.blaster.mode.Weapon;
import tricade.core.Difficulty;
import tricade.core.Ids;
import tricade.core.Outcome;
import tricade.core.Skill;
import tricade.core.SkilledBot;
import tricade.core.Status;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.invaders.onslaught.OnslaughtWorld;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.testing.TestGames;

/**
 * Prints how a bot fares in each stage or world, and against each boss: the shooters' tables in
 * docs/performance.md.
 */
final class ShooterTable {
  /** Other seeds than those that the games were tuned on. */
  private static final int FIRST_SEED = Integer.getInteger("first", 201);

  private static final int LONGEST_RUN = Ticks.of(40 * 60);

  /** A stretch of one run: a stage or world without its fights, a set piece, or a boss. */
  private static final class Stretch {
    int ticks;
    long shots;
    int shipsLost;
    int weaponLevel;
  }

  private record Run(boolean won, Status end, Map<String, Stretch> stretches) {}

  private ShooterTable() {}

  /**
   * Takes the number of seeds, the game, its mode, a skill, a difficulty, and perhaps the one
   * weapon that the ship keeps to.
   */
  public static void main(String[] arguments) {
    Game game = TestGames.named(arguments[1]);
    Skill skill = Ids.parse(arguments[3], "skill", Skill.ALL);
    Difficulty difficulty = Ids.parse(arguments[4], "difficulty", List.of(Difficulty.values()));
    Optional<Weapon> weapon =
        Arrays.stream(arguments)
            .skip(5)
            .findFirst()
            .map(name -> Ids.parse(name, "weapon", List.of(Weapon.values())));
    List<Run> runs =
        IntStream.range(0, Integer.parseInt(arguments[0]))
            .parallel()
            .mapToObj(
                seed ->
                    play(
                        game, Setup.of(FIRST_SEED + seed, arguments[2], difficulty), skill, weapon))
            .toList();
    System.out.printf(
        "%s: won %d; median %s; mean score %.0f; levels reached %s%n",
        String.join(" ", arguments),
        runs.stream().filter(Run::won).count(),
        Ticks.clock(
            runs.stream().mapToInt(run -> run.end().tick()).sorted().toArray()[runs.size() / 2]),
        runs.stream().mapToInt(run -> run.end().score()).average().orElseThrow(),
        runs.stream().map(run -> run.end().level()).sorted().toList());
    runs.stream()
        .flatMap(run -> run.stretches().keySet().stream())
        .distinct()
        .sorted()
        .forEach(
            name ->
                print(
                    name,
                    runs.stream()
                        .map(run -> run.stretches().get(name))
                        .filter(Objects::nonNull)
                        .toList()));
    print("all", runs.stream().flatMap(run -> run.stretches().values().stream()).toList());
  }

  private static void print(String name, List<Stretch> all) {
    IntSummaryStatistics seconds =
        all.stream().mapToInt(stretch -> stretch.ticks / Ticks.PER_SECOND).summaryStatistics();
    System.out.printf(
        "  %-12s n=%2d seconds=%3.0f (%d-%d) shots=%5.2f ships=%.2f weapon=%.1f%n",
        name,
        all.size(),
        seconds.getAverage(),
        seconds.getMin(),
        seconds.getMax(),
        (double) all.stream().mapToLong(stretch -> stretch.shots).sum()
            / all.stream().mapToLong(stretch -> stretch.ticks).sum(),
        all.stream().mapToInt(stretch -> stretch.shipsLost).average().orElseThrow(),
        all.stream().mapToInt(stretch -> stretch.weaponLevel).average().orElseThrow());
  }

  private static Run play(Game game, Setup setup, Skill skill, Optional<Weapon> weapon) {
    Game.Play play = game.start(setup);
    World world = play.world();
    SkilledBot bot = new SkilledBot(play.bot(), setup.seed());
    Map<String, Stretch> stretches = new HashMap<>();
    for (int tick = 0; tick < LONGEST_RUN && world.outcome() == Outcome.PLAYING; tick++) {
      weapon.ifPresent(kept -> Crowd.arm((BlasterWorld) world, kept));
      Stretch stretch = stretches.computeIfAbsent(nameOfStretch(world), name -> new Stretch());
      stretch.ticks++;
      if (world instanceof BlasterWorld blaster) {
        stretch.shots += blaster.battle().bullets().size();
        stretch.weaponLevel =
            stretch.ticks == 1
                ? blaster.battle().ships().get(0).weaponLevel()
                : stretch.weaponLevel;
      } else {
        stretch.shots += ((OnslaughtWorld) world).field().enemyShots().size();
      }
      world.tick(
          List.of(bot.nextControls(skill)),
          event -> stretch.shipsLost += event.kind().costsLife() ? 1 : 0);
    }
    return new Run(world.outcome() == Outcome.WON, world.status(), stretches);
  }

  private static String nameOfStretch(World world) {
    if (world instanceof BlasterWorld blaster) {
      return blaster.director().level()
          + blaster
              .battle()
              .boss()
              .map(boss -> boss.isSetPiece() ? " set piece" : " boss")
              .orElse(" traffic");
    }
    OnslaughtWorld onslaught = (OnslaughtWorld) world;
    return onslaught.planet().heading().rank()
        + (onslaught.field().boss().isPresent() ? " boss" : " waves");
  }
}
