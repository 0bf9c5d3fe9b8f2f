package tricade.bricks.level;

import static tricade.language.Messages.msgn;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;
import tricade.language.Message;

/** The declaration of one {@link Capsule}, built up by naming what sets it apart. */
final class CapsuleSpec {
  /** Capsules that share a group replace each other. */
  enum Group {
    NONE,
    BALL_SPEED,
    BALL_POWER,
    PADDLE_WIDTH,
    PADDLE_SPEED,
    GRIP,
    WEAPON,
    PULL
  }

  final Capsule.Mood mood;
  final Message text;
  int seconds;
  int points;
  int dropWeight;
  Group group = Group.NONE;
  Consumer<Modifiers> whileRunning = modifiers -> {};
  Consumer<CapsuleActions> whenCaught = actions -> {};
  final Set<Capsule.Trait> traits = EnumSet.noneOf(Capsule.Trait.class);

  private CapsuleSpec(Capsule.Mood mood, Message text) {
    this.mood = mood;
    this.text = text;
  }

  static CapsuleSpec good(Message text) {
    return new CapsuleSpec(Capsule.Mood.GOOD, text);
  }

  static CapsuleSpec bad(Message text) {
    return new CapsuleSpec(Capsule.Mood.BAD, text);
  }

  static CapsuleSpec either(Message text) {
    return new CapsuleSpec(Capsule.Mood.EITHER, text);
  }

  static CapsuleSpec worth(int points) {
    CapsuleSpec spec = good(msgn("%d point", "%d points", points));
    spec.points = points;
    return spec;
  }

  CapsuleSpec lasts(int forSeconds, Consumer<Modifiers> change) {
    seconds = forSeconds;
    whileRunning = change;
    return this;
  }

  CapsuleSpec does(Consumer<CapsuleActions> action) {
    whenCaught = action;
    return this;
  }

  CapsuleSpec in(Group shared) {
    group = shared;
    return this;
  }

  /** Its share of a level's random drops; without one it falls only where a designer put it. */
  CapsuleSpec drops(int weight) {
    dropWeight = weight;
    return this;
  }

  CapsuleSpec with(Capsule.Trait trait) {
    traits.add(trait);
    return this;
  }
}
