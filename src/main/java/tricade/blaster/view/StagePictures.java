package tricade.blaster.view;

import tricade.blaster.stage.BossDesign;
import tricade.blaster.stage.BossLook;
import tricade.blaster.stage.EnemyKind;
import tricade.blaster.stage.EnemyType;
import tricade.blaster.stage.Power;
import tricade.gfx.Bitmap;

/** The game's own sprites, for an editor's palette. */
public final class StagePictures {

  private StagePictures() {}

  public static Bitmap of(EnemyType type) {
    return type instanceof EnemyKind kind
        ? BlasterArt.enemy(kind, BlasterArt.FACING_DOWN, 0, 0)
        : BossArt.whole((BossDesign) type, 0);
  }

  public static Bitmap of(BossLook look) {
    return BossArt.get(look, "idle").still();
  }

  public static Bitmap of(Power power) {
    return BlasterArt.pickup(power, 0).still();
  }
}
