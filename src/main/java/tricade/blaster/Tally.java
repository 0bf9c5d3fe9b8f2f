package tricade.blaster;

import tricade.blaster.mode.ModeRules;
import tricade.core.Medal;
import tricade.core.Snapshot;
import tricade.core.Ticks;

/** What has happened in one level so far, and the bonuses that follow from it. */
public final class Tally {

  private static final int PAR_SECONDS = 90;
  public static final int SILVER_PERCENT = 80;
  public static final int GOLD_PERCENT = 92;

  int ticks;
  int spawned;
  int kills;
  int stuns;
  int hits;
  int longestChain;
  int scoreAtStart;
  int quickBonus;
  boolean secretFound;

  public int kills() {
    return kills;
  }

  public int stuns() {
    return stuns;
  }

  public int hits() {
    return hits;
  }

  public int quickBonus() {
    return quickBonus;
  }

  public boolean secretFound() {
    return secretFound;
  }

  public int longestChain() {
    return longestChain;
  }

  public int percentDestroyed() {
    return spawned == 0 ? 0 : (int) Math.min(100, 100L * kills / spawned);
  }

  public int unhurtBonus(ModeRules rules) {
    return hits + stuns > 0 ? 0 : rules.bonuses().unhurt();
  }

  public int timeBonus(ModeRules rules) {
    return Math.max(0, Ticks.of(PAR_SECONDS) - ticks)
        * rules.bonuses().aSecond()
        / Ticks.PER_SECOND;
  }

  public int destructionBonus(ModeRules rules) {
    return rules.bonuses().aPercent() * percentDestroyed();
  }

  int bonus(ModeRules rules) {
    return unhurtBonus(rules) + timeBonus(rules) + destructionBonus(rules);
  }

  Medal medal() {
    int percent = percentDestroyed();
    return percent >= GOLD_PERCENT && hits == 0
        ? Medal.GOLD
        : percent >= SILVER_PERCENT ? Medal.SILVER : Medal.BRONZE;
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .put("ticks", ticks)
        .put("spawned", spawned)
        .put("kills", kills)
        .put("stuns", stuns)
        .put("hits", hits)
        .put("quick_bonus", quickBonus)
        .put("secret_found", secretFound)
        .put("longest_chain", longestChain)
        .put("score_at_start", scoreAtStart)
        .build();
  }

  static Tally restore(Snapshot saved) {
    Tally tally = new Tally();
    tally.ticks = saved.counter("ticks");
    tally.spawned = saved.counter("spawned");
    tally.kills = saved.counter("kills");
    tally.stuns = saved.counter("stuns");
    tally.hits = saved.counter("hits");
    tally.longestChain = saved.count("longest_chain");
    tally.scoreAtStart = saved.count("score_at_start");
    tally.quickBonus = saved.has("quick_bonus") ? saved.counter("quick_bonus") : 0;
    tally.secretFound = saved.has("secret_found") && saved.flag("secret_found");
    return tally;
  }
}
