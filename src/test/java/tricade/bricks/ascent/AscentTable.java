package tricade.bricks.ascent;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import tricade.core.Difficulty;
import tricade.core.Ids;
import tricade.core.Outcome;
import tricade.core.Skill;
import tricade.core.SkilledBot;
import tricade.core.Status;
import tricade.core.Ticks;

/** Prints how the bots fare in Ascent, choosing at random: the tables in docs/performance.md. */
final class AscentTable {
  private static final int LONGEST = Ticks.of(60 * 60);

  /** One run; the times are those of the generated rounds that it cleared. */
  record Climb(
      boolean won, int ticks, int step, int score, List<Integer> roundTicks, int livesLost) {}

  private AscentTable() {}

  /**
   * Takes the first seed, the number of seeds, and then skills, tiers, upgrades, the name of one,
   * or none.
   */
  public static void main(String[] arguments) {
    int first = Integer.parseInt(arguments[0]);
    int seeds = Integer.parseInt(arguments[1]);
    for (String table : List.of(arguments).subList(2, arguments.length)) {
      switch (table) {
        case "skills" ->
            Skill.ALL.forEach(
                skill ->
                    print(skill, first, seeds, seed -> climb(seed, Tier.FIRST, skill, List.of())));
        case "tiers" ->
            Tier.ALL.forEach(
                tier ->
                    List.of(Skill.AVERAGE, Skill.EXPERT)
                        .forEach(
                            skill ->
                                print(
                                    tier + " " + skill,
                                    first,
                                    seeds,
                                    seed -> climb(seed, tier, skill, List.of()))));
        case "none" ->
            print(table, first, seeds, seed -> climb(seed, Tier.FIRST, Skill.AVERAGE, List.of()));
        default ->
            Perk.ALL.stream()
                .filter(perk -> table.equals("upgrades") || table.equals(Ids.of(perk)))
                .forEach(
                    perk ->
                        print(
                            perk,
                            first,
                            seeds,
                            seed -> climb(seed, Tier.FIRST, Skill.AVERAGE, List.of(perk))));
      }
    }
  }

  /** With those upgrades from the start, on top of what it picks. */
  static Climb climb(long seed, Tier tier, Skill skill, List<Perk> given) {
    AscentWorld world =
        new AscentWorld(MapGenerator.generate(seed, tier), tier, 1, seed, Difficulty.NORMAL);
    given.forEach(world::grant);
    SkilledBot bot = new SkilledBot(new AscentBot(world, 0, seed), seed);
    List<Integer> roundTicks = new ArrayList<>();
    int[] livesLost = {0};
    for (int tick = 0; tick < LONGEST && world.outcome() == Outcome.PLAYING; tick++) {
      world.tick(
          List.of(bot.nextControls(skill)),
          event -> {
            livesLost[0] += event.kind().costsLife() ? 1 : 0;
            if (event.kind().clearsLevel() && world.round().boss().isEmpty()) {
              roundTicks.add(world.round().tally().ticks());
            }
          });
    }
    Status end = world.status();
    return new Climb(
        world.outcome() == Outcome.WON,
        end.tick(),
        end.level(),
        end.score(),
        roundTicks,
        livesLost[0]);
  }

  static int median(IntStream values) {
    int[] sorted = values.sorted().toArray();
    return sorted.length == 0 ? 0 : sorted[sorted.length / 2];
  }

  private static void print(Object title, int first, int seeds, IntFunction<Climb> play) {
    List<Climb> climbs = IntStream.range(first, first + seeds).parallel().mapToObj(play).toList();
    System.out.printf(
        Locale.ROOT,
        "%-16s won %4.1f%%  a win takes %s  round: median %d s, mean %.1f s, longest %d s  mean step %.1f  score %d  lives lost a step %.3f%n",
        title,
        100.0 * climbs.stream().filter(Climb::won).count() / seeds,
        Ticks.clock(median(climbs.stream().filter(Climb::won).mapToInt(Climb::ticks))),
        median(rounds(climbs)) / Ticks.PER_SECOND,
        rounds(climbs).average().orElseThrow() / Ticks.PER_SECOND,
        rounds(climbs).max().orElseThrow() / Ticks.PER_SECOND,
        climbs.stream().mapToInt(Climb::step).average().orElseThrow(),
        median(climbs.stream().mapToInt(Climb::score)),
        (double) climbs.stream().mapToInt(Climb::livesLost).sum()
            / climbs.stream().mapToInt(Climb::step).sum());
  }

  private static IntStream rounds(List<Climb> climbs) {
    return climbs.stream()
        .flatMap(climb -> climb.roundTicks().stream())
        .mapToInt(Integer::intValue);
  }
}
