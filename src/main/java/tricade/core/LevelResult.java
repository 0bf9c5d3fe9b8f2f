package tricade.core;

import org.jspecify.annotations.Nullable;

/**
 * How a level was cleared.
 *
 * @param fingerprint tells a level that players can make from all others; empty for any other
 * @param ticks how long it took; zero if it was left by a short cut
 * @param score all that it earned, the bonus included
 * @param feat the best of what the game counts, such as a combo
 */
public record LevelResult(
    int level, String fingerprint, int ticks, int score, int bonus, int feat, Medal medal) {
  public Snapshot snapshot() {
    return Snapshot.builder()
        .put("level", level)
        .put("fingerprint", fingerprint)
        .put("ticks", ticks)
        .put("score", score)
        .put("bonus", bonus)
        .put("feat", feat)
        .put("medal", medal)
        .build();
  }

  /** The one under that key, if there is one. */
  public static @Nullable LevelResult restore(Snapshot parent, String key) {
    if (!parent.has(key)) {
      return null;
    }
    Snapshot saved = parent.part(key);
    return new LevelResult(
        saved.count("level"),
        saved.text("fingerprint"),
        saved.count("ticks"),
        saved.count("score"),
        saved.count("bonus"),
        saved.count("feat"),
        saved.choice("medal", Medal.class));
  }
}
