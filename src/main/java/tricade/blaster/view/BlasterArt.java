package tricade.blaster.view;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import tricade.blaster.Bullet;
import tricade.blaster.EnemyKind;
import tricade.blaster.Power;
import tricade.blaster.Ship;
import tricade.core.Ids;
import tricade.gfx.Bitmap;
import tricade.gfx.Palette;
import tricade.gfx.Sprite;
import tricade.gfx.SpriteSheet;

/** The sprites of Blaster by what they show. */
final class BlasterArt {
  static final SpriteSheet SHEET = SpriteSheet.named("blaster");
  static final SpriteSheet VOYAGE = SpriteSheet.named("voyage");
  private static final SpriteSheet BOSSES = SpriteSheet.named("voyage-bosses");
  private static final int HEADINGS = 16;
  private static final Map<Ship.Tint, Sprite> FIRST_SHIPS = new ConcurrentHashMap<>();
  private static final Map<Ship.Tint, Sprite> SECOND_SHIPS = new ConcurrentHashMap<>();
  static final Sprite ENEMY_SHIELD = SHEET.get("shield").tinted(Palette.ORANGE);
  static final Sprite SUPPLY_HATCH = SHEET.get("spawner").tinted(Palette.CYAN);

  private BlasterArt() {}

  /** From whichever sheet has it. */
  static Optional<Sprite> find(String name) {
    return SHEET.find(name).or(() -> VOYAGE.find(name)).or(() -> BOSSES.find(name));
  }

  static Sprite get(String name) {
    return find(name).orElseThrow(() -> new IllegalStateException("no sprite is called " + name));
  }

  static Sprite ship(int player, Ship.Tint tint) {
    Sprite plain = SHEET.get(player == 0 ? "ship" : "ship.second");
    return tint == Ship.Tint.NONE
        ? plain
        : (player == 0 ? FIRST_SHIPS : SECOND_SHIPS)
            .computeIfAbsent(tint, key -> plain.tinted(colour(key)));
  }

  static int colour(Ship.Tint tint) {
    return switch (tint) {
      case NONE -> Palette.WHITE;
      case MAGENTA -> Palette.MAGENTA;
      case CYAN -> Palette.CYAN;
      case YELLOW -> Palette.YELLOW;
      case RED -> Palette.RED;
    };
  }

  static int colour(Power power) {
    return switch (power) {
      case HEALTH, LIFE -> Palette.MAGENTA;
      case INVINCIBILITY, LANCE, GEM -> Palette.CYAN;
      case SPEED, BOMB -> Palette.YELLOW;
      case SPREAD -> Palette.GREEN;
      case SEEKER -> Palette.SKY;
    };
  }

  static Sprite pickup(Power power) {
    return get(power == Power.GEM ? "gem" : "pickup." + Ids.of(power));
  }

  /**
   * The heading is a part of a full turn, clockwise from the right; it matters only for a kind that
   * turns.
   */
  static Bitmap enemy(EnemyKind kind, double heading, int age) {
    String name = Ids.of(kind);
    if (kind == EnemyKind.CHASER) {
      return SHEET.get("chaser." + facing(heading)).looped(age);
    }
    return pose(
        kind.isBoss()
            ? get(name + ".idle")
            : VOYAGE.find(name).orElseGet(() -> SHEET.get("enemy." + name)),
        heading,
        age);
  }

  static Bitmap bullet(Bullet bullet, int age) {
    Sprite sprite =
        switch (bullet.kind()) {
          case SHOT -> SHEET.get("shot");
          case SPREAD -> VOYAGE.get("shot.spread");
          case LANCE -> VOYAGE.get("shot.lance");
          case SEEKER -> VOYAGE.get("shot.seeker");
          case ORB -> VOYAGE.get("bullet.orb");
          case PLASMA -> SHEET.get("bullet.big");
          case SHARD -> SHEET.get("bullet.shard");
          case NEEDLE -> VOYAGE.get("bullet.needle");
          case SHELL -> VOYAGE.get("bullet.shell");
        };
    return pose(sprite, sprite.frames().size() == HEADINGS ? bullet.heading() : 0, age);
  }

  /** A sprite of sixteen frames has one for each heading. */
  private static Bitmap pose(Sprite sprite, double heading, int age) {
    return sprite.frames().size() == HEADINGS
        ? sprite.frames().get(facing(heading))
        : sprite.looped(age);
  }

  private static int facing(double heading) {
    return Math.floorMod(Math.round(heading * HEADINGS), HEADINGS);
  }
}
