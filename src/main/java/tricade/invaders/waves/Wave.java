package tricade.invaders.waves;

import static tricade.language.Messages.msgc;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import tricade.language.Labelled;
import tricade.language.Message;

/**
 * One wave. Its sets of groups come one after another; a boss's wave has none.
 *
 * @param name empty if its file gives none
 * @param diveTicks the usual ticks between dives
 * @param bonusSets which of its sets, from 0, only fly past
 */
public record Wave(
    String name,
    Angle angle,
    int diveTicks,
    List<List<Group>> sets,
    Set<Integer> bonusSets,
    Optional<String> boss) {
  /** Where the camera stands. The rules are the same from every angle. */
  public enum Angle implements Labelled {
    ABOVE(msgc("camera", "Above")),
    CHASE(msgc("camera", "Chase")),
    OBLIQUE(msgc("camera", "Oblique")),
    OVERHEAD(msgc("camera", "Overhead")),
    TRENCH(msgc("camera", "Trench"));

    private final Message label;

    Angle(Message label) {
      this.label = label;
    }

    @Override
    public Message label() {
      return label;
    }
  }

  public static Wave ofBoss(String boss) {
    return new Wave("", Angle.ABOVE, 0, List.of(), Set.of(), Optional.of(boss));
  }

  public boolean hasBoss() {
    return boss.isPresent();
  }
}
