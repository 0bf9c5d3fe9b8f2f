package tricade.bricks.ascent;

import java.util.List;
import java.util.stream.IntStream;
import tricade.bricks.level.BossKind;
import tricade.bricks.level.Level;
import tricade.core.Rng;

/** Draws the map of an Ascent from its seed. */
public final class MapGenerator {
  private final Rng rng;
  private final Tier tier;
  private final RoundGenerator rounds;
  private final List<BossKind> bosses;
  private final List<Stop> bonusGames;
  private int bonusesDealt;

  private MapGenerator(long seed, Tier tier) {
    rng = new Rng(seed);
    this.tier = tier;
    rounds = new RoundGenerator(rng);
    List<BossKind> early = rng.shuffled(List.of(BossKind.WARDEN, BossKind.EEL));
    bosses =
        List.of(
            early.get(0),
            rng.pick(List.of(early.get(1), BossKind.GOLEM, BossKind.GOLEM)),
            BossKind.IDOL);
    bonusGames = rng.shuffled(Stop.BONUS_GAMES);
  }

  /** The tier changes only the bosses' hits, so one seed is the same climb on every tier. */
  public static AscentMap generate(long seed, Tier tier) {
    MapGenerator generator = new MapGenerator(seed, tier);
    return new AscentMap(IntStream.range(0, AscentMap.STEPS).mapToObj(generator::row).toList());
  }

  private List<AscentMap.Place> row(int step) {
    List<Stop> stops = rng.shuffled(stops(step));
    return IntStream.range(0, stops.size())
        .mapToObj(
            i ->
                new AscentMap.Place(
                    stops.get(i),
                    stops.size() == 1 ? AscentMap.MIDDLE : i,
                    level(stops.get(i), step)))
        .toList();
  }

  /** The run begins in a plain round, and there is always a repair just below a boss. */
  private List<Stop> stops(int step) {
    int toBoss = AscentMap.STEPS_AN_ACT - 1 - step % AscentMap.STEPS_AN_ACT;
    if (step == 0 || toBoss == 0) {
      return List.of(step == 0 ? Stop.PLAIN : Stop.BOSS);
    }
    Stop third =
        toBoss == 1 ? Stop.REPAIR : toBoss == 3 || rng.chance(0.5) ? nextBonusGame() : Stop.PLAIN;
    return List.of(Stop.PLAIN, Stop.HARD, third);
  }

  private Stop nextBonusGame() {
    return bonusGames.get(bonusesDealt++ % bonusGames.size());
  }

  private Level level(Stop stop, int step) {
    BossKind boss = bosses.get(step / AscentMap.STEPS_AN_ACT);
    return switch (stop) {
      case PLAIN, HARD -> rounds.round(step, stop == Stop.HARD);
      case BOSS -> rounds.lair(step, boss, tier.bossHits(usualHits(boss, step)));
      case REPAIR -> Level.BLANK.withName(stop.label().english());
      case LANDSLIDE, GALLERY, JUGGLE, DOWNPOUR -> rounds.bonus(step, stop);
    };
  }

  /** After the first act a boss has to stand up to a build. */
  private static int usualHits(BossKind boss, int step) {
    int hits = boss == BossKind.EEL ? 4 : boss.hits();
    return step < AscentMap.STEPS_AN_ACT ? hits : hits * 3 / 2;
  }
}
