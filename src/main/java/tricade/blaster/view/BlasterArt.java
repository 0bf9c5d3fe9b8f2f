package tricade.blaster.view;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import tricade.blaster.Bullet;
import tricade.blaster.Enemy;
import tricade.blaster.Power;
import tricade.blaster.Ship;
import tricade.core.Ids;
import tricade.gfx.Palette;
import tricade.gfx.Sprite;
import tricade.gfx.SpriteSheet;

/** The sprites of Blaster by what they show. */
final class BlasterArt {
  static final SpriteSheet SHEET = SpriteSheet.named("blaster");

  private static final int HEADINGS = 16;
  private static final Map<Ship.Tint, Sprite> SHIPS = new ConcurrentHashMap<>();

  private BlasterArt() {}

  static Sprite ship(Ship.Tint tint) {
    return SHIPS.computeIfAbsent(
        tint,
        key -> key == Ship.Tint.NONE ? SHEET.get("ship") : SHEET.get("ship").tinted(colour(key)));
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
      case HEALTH -> Palette.MAGENTA;
      case INVINCIBILITY -> Palette.CYAN;
      case SPEED -> Palette.YELLOW;
    };
  }

  static Sprite pickup(Power power) {
    return SHEET.get("pickup." + Ids.of(power));
  }

  /** The heading is a part of a full turn, and matters only for the chaser. */
  static Sprite enemy(Enemy.Kind kind, double heading) {
    if (kind == Enemy.Kind.CHASER) {
      return SHEET.get("chaser." + Math.floorMod(Math.round(heading * HEADINGS), HEADINGS));
    }
    return SHEET.get(kind.isBoss() ? Ids.of(kind) + ".idle" : "enemy." + Ids.of(kind));
  }

  static Sprite bullet(Bullet.Kind kind) {
    return SHEET.get(
        switch (kind) {
          case SHOT -> "shot";
          case ORB -> "bullet";
          case PLASMA -> "bullet.big";
          case SHARD -> "bullet.shard";
        });
  }
}
