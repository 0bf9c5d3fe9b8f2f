package tricade.blaster.view;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import tricade.blaster.Bullet;
import tricade.blaster.Ship;
import tricade.blaster.stage.EnemyKind;
import tricade.blaster.stage.Power;
import tricade.blaster.stage.StageType;
import tricade.core.Ids;
import tricade.gfx.Bitmap;
import tricade.gfx.Palette;
import tricade.gfx.Sprite;
import tricade.gfx.SpriteSheet;

/** The sprites of Blaster by what they show. */
final class BlasterArt {
  static final SpriteSheet SHEET = SpriteSheet.named("blaster");
  static final SpriteSheet VOYAGE = SpriteSheet.named("voyage");
  private static final List<SpriteSheet> SHEETS =
      List.of(
          SHEET,
          VOYAGE,
          SpriteSheet.named("voyage-natives"),
          SpriteSheet.named("voyage-fittings"),
          SpriteSheet.named("boss-shots"));
  static final int LEVEL_OF_BIG_SHOTS = 4;
  static final double FACING_DOWN = 0.25;
  private static final int HEADINGS = 16;

  static final Sprite ENEMY_SHIELD = SHEET.get("shield").tinted(Palette.ORANGE);
  static final Sprite SUPPLY_HATCH = SHEET.get("spawner").tinted(Palette.CYAN);

  /**
   * For each place, the symbols that stand in for the reds and for the cyans of its scouts and
   * wasps.
   */
  private static final List<String> LIVERIES =
      List.of("qrRphicCj", "noOthicCj", "dvmxqrRpw", "uyYzuyYzw", "0346qrRpw");

  private static final Map<String, Sprite> RECOLOURED = new ConcurrentHashMap<>();

  private BlasterArt() {}

  /**
   * As the fleet of that place paints it, from 0. What can be flown over is dull, and nothing
   * hostile has the colours of the player's fire.
   */
  static Bitmap enemy(EnemyKind kind, double heading, int age, int place) {
    Bitmap plain = enemy(kind, heading, age);
    IntUnaryOperator change =
        kind == EnemyKind.SCOUT || kind == EnemyKind.WASP
            ? colour -> swap(colour, LIVERIES.get(0), LIVERIES.get(place % LIVERIES.size()))
            : kind == EnemyKind.SPAWNLING
                ? colour -> swap(colour, "efgGl", "qrROz")
                : kind == EnemyKind.TURRET ? colour -> swap(colour, "qrRpw7", "eefg65") : null;
    return change == null ? plain : pose(recoloured(Ids.of(kind), place, change), heading, age);
  }

  static Sprite core() {
    return recoloured("ship.core", 0, colour -> swap(colour, "efgGl", "qrRRR"));
  }

  private static Sprite recoloured(String name, int variant, IntUnaryOperator change) {
    return RECOLOURED.computeIfAbsent(
        name + variant,
        key ->
            new Sprite(
                get(name).frames().stream().map(frame -> frame.recoloured(change)).toList(),
                get(name).ticksAFrame()));
  }

  /** The player's fire is dimmer than anything that kills. */
  private static Sprite dimmed(String name) {
    return recoloured(name, 0, colour -> Palette.opaque(Palette.scale(colour, 185)));
  }

  private static int swap(int colour, String from, String to) {
    return IntStream.range(0, from.length())
        .filter(i -> Palette.of(from.charAt(i)) == colour)
        .map(i -> Palette.of(to.charAt(i)))
        .findFirst()
        .orElse(colour);
  }

  /** From whichever sheet has it. */
  private static Optional<Sprite> find(String name) {
    for (SpriteSheet sheet : SHEETS) {
      Optional<Sprite> found = sheet.find(name);
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  static Sprite get(String name) {
    return find(name).orElseThrow(() -> new IllegalStateException("no sprite is called " + name));
  }

  /** The skin is the first player's. */
  static Sprite ship(int player, ShipSkin skin, Ship.Tint tint) {
    Sprite plain = player == 0 ? skin.sprite() : SHEET.get("ship.second");
    return tint == Ship.Tint.NONE
        ? plain
        : RECOLOURED.computeIfAbsent(
            "ship." + (player == 0 ? skin.id() : "second") + tint,
            key -> plain.tinted(colour(tint)));
  }

  static int colour(Ship.Tint tint) {
    return switch (tint) {
      case NONE -> Palette.WHITE;
      case MAGENTA -> Palette.MAGENTA;
      case CYAN -> Palette.CYAN;
      case YELLOW -> Palette.YELLOW;
      case RED -> Palette.SCARLET;
    };
  }

  static int colour(Power power) {
    return switch (power) {
      case HEALTH -> Palette.MAGENTA;
      case INVINCIBILITY, GEM -> Palette.CYAN;
      case SPEED, BOMB, SECRET -> Palette.YELLOW;
      case SPREAD -> Palette.GREEN;
      case LANCE -> Palette.WHITE;
      case SEEKER -> Palette.SKY;
    };
  }

  /** Each place has a secret of its own. */
  static Sprite pickup(Power power, int place) {
    return get(
        switch (power) {
          case GEM -> "gem";
          case SECRET -> "relic." + StageType.PLACES.get(place % StageType.PLACES.size()).name();
          default -> "pickup." + Ids.of(power);
        });
  }

  /**
   * The heading is a part of a full turn, clockwise from the right; it matters only for a kind that
   * turns.
   */
  private static Bitmap enemy(EnemyKind kind, double heading, int age) {
    String name = Ids.of(kind);
    if (kind == EnemyKind.CHASER) {
      return SHEET.get("chaser." + facing(heading)).looped(age);
    }
    return pose(find(name).orElseGet(() -> SHEET.get("enemy." + name)), heading, age);
  }

  /** A big shot is that of a weapon at a high level. */
  static Bitmap bullet(Bullet bullet, boolean big, int age) {
    Sprite sprite =
        switch (bullet.kind()) {
          case SHOT -> SHEET.get("shot");
          case SPREAD, LANCE, SEEKER ->
              dimmed("shot." + Ids.of(bullet.kind()) + (big ? ".big" : ""));
          case PELLET, MISSILE -> dimmed("shot." + Ids.of(bullet.kind()));
          case ORB, NEEDLE, SHELL, SAW, BUBBLE, FEATHER, PETAL, STAR, COMET ->
              get("bullet." + Ids.of(bullet.kind()));

          case PLASMA -> SHEET.get("bullet.big");
          case SHARD -> SHEET.get("bullet.shard");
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
