package tricade.bricks.ascent;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tricade.bricks.Point;
import tricade.bricks.level.Modifiers;
import tricade.core.Ticks;
import tricade.language.Message;

/** The declaration of one {@link Perk}, built up by naming what sets it apart. */
final class PerkSpec {
  final Message text;
  @Nullable Cause cause;

  /** How often its cause has to occur before it acts. */
  int interval = 1;

  BiConsumer<Powers, Point> action = (powers, place) -> {};
  Consumer<Modifiers> lasting = modifiers -> {};
  boolean priced;
  boolean hastensOthers;
  int lives;
  int furtherPicks;

  private PerkSpec(Message text) {
    this.text = text;
  }

  static PerkSpec perk(Message text) {
    return new PerkSpec(text);
  }

  /** One that does some harm too. */
  static PerkSpec priced(Message text) {
    PerkSpec spec = new PerkSpec(text);
    spec.priced = true;
    return spec;
  }

  PerkSpec on(Cause when, BiConsumer<Powers, Point> what) {
    return every(1, when, what);
  }

  PerkSpec every(int times, Cause when, BiConsumer<Powers, Point> what) {
    interval = times;
    cause = when;
    action = what;
    return this;
  }

  /** The place that the action is given is the paddle's. */
  PerkSpec everySeconds(double seconds, BiConsumer<Powers, Point> what) {
    return every(Ticks.of(seconds), Cause.TICK, what);
  }

  PerkSpec always(Consumer<Modifiers> change) {
    lasting = change;
    return this;
  }

  PerkSpec hasteningOthers() {
    hastensOthers = true;
    return this;
  }

  /** As it is taken. */
  PerkSpec trading(int livesLost, int picksGained) {
    lives = -livesLost;
    furtherPicks = picksGained;
    return this;
  }
}
