package tricade.bricks.view;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import tricade.bricks.Enemy;
import tricade.bricks.Field;
import tricade.bricks.level.Background;
import tricade.bricks.level.BossKind;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Capsule;
import tricade.core.Ids;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Palette;
import tricade.gfx.Sprite;
import tricade.gfx.SpriteSheet;

/** The sprites of Bricks by what they show. The editor draws with these too. */
public final class BricksArt {
  public static final int BRICK_WIDTH = Field.BRICK_WIDTH / 2;
  public static final int BRICK_HEIGHT = Field.BRICK_HEIGHT / 2;

  static final SpriteSheet SHEET = SpriteSheet.named("bricks");

  private static final int SHADOW_OFFSET = 4;
  private static final int SHADOW_OPACITY = 140;
  private static final Map<Brick, Sprite> BRICKS = new ConcurrentHashMap<>();
  private static final Map<Capsule, Sprite> CAPSULES = new ConcurrentHashMap<>();

  private BricksArt() {}

  public static Sprite brick(Brick brick) {
    return BRICKS.computeIfAbsent(brick, kind -> SHEET.get("brick." + Ids.of(kind)));
  }

  public static Sprite capsule(Capsule capsule) {
    return CAPSULES.computeIfAbsent(capsule, kind -> SHEET.get("capsule." + Ids.of(kind)));
  }

  public static Bitmap background(Background background) {
    return SHEET.still("background." + Ids.of(background));
  }

  /** One of a boss's sprites, such as {@code idle}. */
  static Sprite boss(BossKind kind, String pose) {
    return (kind == BossKind.IDOL ? SHEET : SpriteSheet.named("bricks-bosses"))
        .get(Ids.of(kind) + "." + pose);
  }

  /** The same as its body is in that phase. */
  static Sprite boss(BossKind kind, String pose, int phase) {
    return SpriteSheet.named("bricks-phases")
        .find(Ids.of(kind) + "." + pose + "." + phase)
        .orElseGet(() -> boss(kind, pose));
  }

  /** The Eel is put together from its parts, so that its tail shows. */
  static Sprite portrait(BossKind kind) {
    if (kind != BossKind.EEL) {
      return boss(kind, "idle");
    }
    Bitmap eel = new Bitmap(96, 36);
    eel.drawCentred(boss(kind, "tail").still(), 14, 16);
    eel.drawCentred(boss(kind, "segment").still(), 33, 21);
    eel.drawCentred(boss(kind, "segment").still(), 48, 20);
    eel.drawCentred(boss(kind, "head").still(), 74, 16);
    return new Sprite(List.of(eel), 1);
  }

  static Sprite enemy(Enemy.Kind kind) {
    return SHEET.get("enemy." + Ids.of(kind));
  }

  /** The shadow of an image that is centred there. */
  static void shadow(Bitmap target, Bitmap image, int x, int y) {
    target.stamp(
        image,
        x - image.width / 2 + SHADOW_OFFSET,
        y - image.height / 2 + SHADOW_OFFSET,
        Palette.BLACK,
        SHADOW_OPACITY);
  }

  static void drawShadowed(Bitmap target, Bitmap image, int x, int y) {
    shadow(target, image, x, y);
    target.drawCentred(image, x, y);
  }

  /** The shadows that the ceiling and the left wall cast into a field. */
  static void wallShadows(Bitmap target, Box field) {
    target.fillTranslucent(
        new Box(field.x(), field.y(), field.width(), SHADOW_OFFSET), Palette.BLACK, SHADOW_OPACITY);
    target.fillTranslucent(
        new Box(
            field.x(), field.y() + SHADOW_OFFSET, SHADOW_OFFSET, field.height() - SHADOW_OFFSET),
        Palette.BLACK,
        SHADOW_OPACITY);
  }
}
