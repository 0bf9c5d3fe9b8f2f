package tricade.blaster.mode;

import static tricade.language.Messages.msg;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import tricade.blaster.stage.BossDesign;
import tricade.blaster.stage.EnemyKind;
import tricade.blaster.stage.EnemyType;
import tricade.content.shooter.Definitions;
import tricade.core.Bounds;
import tricade.core.Edition;
import tricade.core.Rng;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.Value;
import tricade.language.Message;

/**
 * What one level sends, and what it asks.
 *
 * @param roster its enemies, in the order they come
 * @param stunLimit the stun that ends the game; zero if none does
 * @param interval the usual ticks between enemies, though they come in flights
 * @param flight how many come out together
 * @param pace the factor on their speed
 */
public record Mission(
    int number,
    List<EnemyType> roster,
    int killTarget,
    int stunLimit,
    int interval,
    int flight,
    double pace) {
  public static final int LAST = 3;

  /** Far beyond any play. A wave grows with its number, so a damaged one could fill the memory. */
  private static final int LAST_SAVED_WAVE = 10_000;

  private static final int ENEMIES = 25;
  private static final int LARGE_FLIGHT = 6;
  private static final int SMALL_FLIGHT = 3;
  private static final int CHASERS_BEFORE_BOSS = 10;
  private static final List<String> ENDLESS_BOSSES =
      List.of("matriarch", "dreadnought", "excavator", "leviathan", "sovereign");
  private static final int WAVES_A_BOSS = 3;

  public static Mission ofCampaign(
      int number, Definitions<BossDesign> definitions, Edition edition) {
    int flight = edition == Edition.RELEASE_2 ? LARGE_FLIGHT : SMALL_FLIGHT;
    // Smaller flights come no more often, so that a mission lasts longer.
    double pause = (double) LARGE_FLIGHT / flight;
    List<EnemyType> roster = new ArrayList<>(Collections.nCopies(ENEMIES, EnemyKind.CHASER));
    if (number > 1) {
      roster.set(CHASERS_BEFORE_BOSS, definitions.boss(number == 2 ? "matriarch" : "dreadnought"));
    }
    return switch (number) {
      case 1 -> new Mission(1, roster, 15, 11, Ticks.of(1.5 * pause), flight, 1);
      case 2 -> new Mission(2, roster, 20, 6, Ticks.of(1.35 * pause), flight, 1.08);
      default -> new Mission(3, roster, 25, 1, Ticks.of(1.6 * pause), flight, 1.08);
    };
  }

  /** Each wave is longer, denser and faster; the first three each bring a new kind. */
  public static Mission ofEndless(int wave, Definitions<BossDesign> definitions, Rng rng) {
    List<EnemyKind> kinds =
        List.of(EnemyKind.CHASER, EnemyKind.DARTER, EnemyKind.MINE, EnemyKind.GUNSHIP)
            .subList(0, Math.min(4, wave + 1));
    List<EnemyType> roster = new ArrayList<>();
    for (int i = 0; i < 12 + 3 * wave; i++) {
      roster.add(i % 3 == 0 ? EnemyKind.CHASER : rng.pick(kinds));
    }
    if (wave % WAVES_A_BOSS == 0) {
      roster.add(
          roster.size() * 3 / 4,
          definitions.boss(ENDLESS_BOSSES.get((wave / WAVES_A_BOSS - 1) % ENDLESS_BOSSES.size())));
    } else if (wave % (2 * WAVES_A_BOSS) == 5) {
      roster.add(roster.size() / 2, definitions.boss("boulder"));
    }
    return new Mission(
        wave,
        roster,
        0,
        0,
        Math.max(6, Ticks.of(7.0 / (wave + 5))),
        LARGE_FLIGHT,
        Math.min(4, 1 + 0.08 * (wave - 1)));
  }

  /** The objective, as banner and pause screen put it. */
  public List<Message> briefing() {
    if (stunLimit == 0) {
      return List.of(msg("Survive all that comes"));
    }
    return List.of(
        killTarget == roster.size()
            ? msg("Kill all %d", killTarget)
            : msg("Kill at least %1$d of %2$d", killTarget, roster.size()),
        stunLimit == 1
            ? msg("Any stun ends the game")
            // Translators: the 6th or the 11th. An enemy's touch stuns the ship for a moment.
            : msg("The %dth stun ends the game", stunLimit));
  }

  public Snapshot snapshot() {
    return Snapshot.builder()
        .put("number", number)
        .putAll("roster", roster, kind -> new Value.Words(kind.id()))
        .put("kill_target", killTarget)
        .put("stun_limit", stunLimit)
        .put("interval", interval)
        .put("flight", flight)
        .put("pace", pace)
        .build();
  }

  public static Mission restore(Snapshot saved, Definitions<BossDesign> definitions) {
    return new Mission(
        saved.whole("number", 1, LAST_SAVED_WAVE),
        restoreTypes(saved, "roster", definitions),
        saved.count("kill_target"),
        saved.count("stun_limit"),
        saved.tuned("interval", 1, Ticks.of(60)),
        saved.has("flight") ? saved.tuned("flight", 1, LARGE_FLIGHT) : LARGE_FLIGHT,
        saved.tuned("pace", new Bounds(0.1, 10)));
  }

  public static List<EnemyType> restoreTypes(
      Snapshot saved, String key, Definitions<BossDesign> definitions) {
    return saved.texts(key).stream().map(name -> EnemyType.named(name, definitions)).toList();
  }
}
