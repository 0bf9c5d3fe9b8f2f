package tricade.core;

import static tricade.language.Messages.msgc;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import tricade.language.Labelled;
import tricade.language.Message;

/** What the result screen tells of a whole run. None of it decides play. */
public final class RunFigures {
  /** Its key in a world's snapshot, which a replay's check passes over. */
  public static final String KEY = "figures";

  /** The one skill that a mode measures. */
  public enum Feat implements Labelled {
    COMBO(msgc("figure of a run", "Combo")),
    CHAIN(msgc("figure of a run", "Chain")),
    ACCURACY(msgc("figure of a run", "Accuracy")),
    KILLS(msgc("figure of a run", "Kills")),
    RETURNS(msgc("figure of a run", "Returns"));

    private final Message label;

    Feat(Message label) {
      this.label = label;
    }

    @Override
    public Message label() {
      return label;
    }
  }

  private final Feat feat;
  private final Map<Medal, Integer> medals = new EnumMap<>(Medal.class);
  private int longestStreak;
  private int shots;
  private int hits;

  public RunFigures(Feat feat) {
    this.feat = feat;
  }

  public void noteMedal(Medal medal) {
    medals.put(medal, medals(medal) + 1);
  }

  /** The present length of a combo or a chain. */
  public void noteStreak(int length) {
    longestStreak = Math.max(longestStreak, length);
  }

  public void noteShot() {
    shots++;
  }

  public void noteHit() {
    hits++;
  }

  public int medals(Medal medal) {
    return medals.getOrDefault(medal, 0);
  }

  public Feat feat() {
    return feat;
  }

  /** Accuracy is in percent. */
  public int featValue() {
    return switch (feat) {
      case COMBO, CHAIN -> longestStreak;
      case ACCURACY -> (int) Math.min(100, 100L * hits / Math.max(1, shots));
      case KILLS, RETURNS -> hits;
    };
  }

  public Snapshot snapshot() {
    Snapshot.Builder saved =
        Snapshot.builder()
            .put("longest_streak", longestStreak)
            .put("shots", shots)
            .put("hits", hits);
    medals.forEach((medal, count) -> saved.put(Ids.of(medal), count));
    return saved.build();
  }

  /** From a world's snapshot. One of release 2 has none, and counts from there on. */
  public void restoreFrom(Snapshot world) {
    if (world.has(KEY)) {
      Snapshot saved = world.part(KEY);
      longestStreak = saved.count("longest_streak");
      shots = saved.counter("shots");
      hits = saved.counter("hits");
      Arrays.stream(Medal.values())
          .filter(medal -> saved.has(Ids.of(medal)))
          .forEach(medal -> medals.put(medal, saved.counter(Ids.of(medal))));
    }
  }
}
