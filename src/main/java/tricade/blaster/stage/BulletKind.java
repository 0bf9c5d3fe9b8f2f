package tricade.blaster.stage;

import static tricade.language.Messages.msgc;

import java.util.List;
import tricade.language.Labelled;
import tricade.language.Message;

/** Each kind of shot has its own sprite and size. */
public enum BulletKind implements Labelled {
  SHOT(msgc("shot", "Shot"), 9, 1),
  SPREAD(msgc("shot", "Spread"), 9, 1),
  LANCE(msgc("shot", "Lance"), 9, 3),
  SEEKER(msgc("shot", "Seeker"), 9, 1),
  ORB(msgc("shot", "Orb"), 6, 1),
  PLASMA(msgc("shot", "Plasma"), 11, 1),
  SHARD(msgc("shot", "Shard"), 6, 1),
  NEEDLE(msgc("shot", "Needle"), 5, 1),
  SHELL(msgc("shot", "Shell"), 10, 1),
  SAW(msgc("shot", "Saw"), 10, 1),
  BUBBLE(msgc("shot", "Bubble"), 8, 1),
  FEATHER(msgc("shot", "Feather"), 6, 1),
  PETAL(msgc("shot", "Petal"), 6, 1),
  STAR(msgc("shot", "Star"), 6, 1),
  COMET(msgc("shot", "Comet"), 13, 1),
  PELLET(msgc("shot", "Pellet"), 8, 1),
  MISSILE(msgc("shot", "Missile"), 10, 3);

  /** The others look like the player's own fire. */
  static final List<BulletKind> HOSTILE =
      List.of(ORB, PLASMA, SHARD, NEEDLE, SHELL, SAW, BUBBLE, FEATHER, PETAL, STAR, COMET);

  private final Message label;
  public final int radius;
  public final int damage;

  BulletKind(Message label, int radius, int damage) {
    this.label = label;
    this.radius = radius;
    this.damage = damage;
  }

  @Override
  public Message label() {
    return label;
  }
}
