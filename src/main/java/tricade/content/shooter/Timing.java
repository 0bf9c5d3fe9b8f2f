package tricade.content.shooter;

import static tricade.language.Messages.msgc;

import java.util.OptionalInt;
import tricade.content.flight.LineReader;
import tricade.content.flight.LineWriter;
import tricade.content.flight.Setting;
import tricade.language.Labelled;
import tricade.language.Message;

/**
 * When a pattern acts during its attack. All times are in ticks, and the attack's first is 1.
 *
 * @param every the time between volleys; zero for a single one
 * @param until its last tick; zero for the attack's last
 */
public record Timing(int delay, int every, int until, When when, Difficulties on) {
  static final Setting<When> WHEN = Setting.choice("when", When.ALWAYS);
  private static final Setting<Integer> DELAY = Setting.seconds("delay", 0, 60, 0);
  private static final Setting<Integer> EVERY = Setting.seconds("every", 0, 60, 0);
  private static final Setting<Integer> UNTIL = Setting.seconds("until", 0, 60, 0);

  /** A boss is exposed once it has no parts left. */
  public enum When implements Labelled {
    ALWAYS(msgc("state of a boss", "Always")),
    ARMOURED(msgc("state of a boss", "Armoured")),
    EXPOSED(msgc("state of a boss", "Exposed"));

    private final Message label;

    When(Message label) {
      this.label = label;
    }

    @Override
    public Message label() {
      return label;
    }

    public boolean holds(boolean exposed) {
      return this == ALWAYS || exposed == (this == EXPOSED);
    }
  }

  /** Whether it is acting at that tick, or has yet to. */
  public boolean pending(int clock) {
    return until == 0 || clock <= until;
  }

  public boolean covers(int clock) {
    return clock > delay && pending(clock);
  }

  /** The ticks since its first. */
  public int elapsed(int clock) {
    return clock - 1 - delay;
  }

  /** The number of the volley that leaves at that tick, from 0, if one does. */
  public OptionalInt volley(int clock) {
    int elapsed = elapsed(clock);
    boolean due = covers(clock) && (every == 0 ? elapsed == 0 : elapsed % every == 0);
    return due ? OptionalInt.of(every == 0 ? 0 : elapsed / every) : OptionalInt.empty();
  }

  static Timing read(LineReader line) {
    return new Timing(
        line.get(DELAY),
        line.get(EVERY),
        line.get(UNTIL),
        line.get(WHEN),
        line.get(Difficulties.ON));
  }

  LineWriter write(LineWriter line) {
    return line.put(DELAY, delay)
        .put(EVERY, every)
        .put(UNTIL, until)
        .put(WHEN, when)
        .put(Difficulties.ON, on);
  }
}
