package tricade.invaders.view;

import tricade.core.Ids;
import tricade.gfx.Bitmap;
import tricade.invaders.waves.AlienKind;
import tricade.invaders.waves.BossDesign;

/**
 * The game's own models as small pictures, for an editor's palette. Draw them in turn with the
 * loop.
 */
public final class WorldPictures {
  private WorldPictures() {}

  public static Bitmap of(AlienKind kind) {
    return cutOut(GalleryModel.unnamed(Ids.of(kind.species())).portrait(0));
  }

  public static Bitmap of(BossDesign boss) {
    return cutOut(GalleryModel.of(boss).portrait(0));
  }

  private static Bitmap cutOut(Bitmap portrait) {
    return portrait.recoloured(colour -> (colour & 0xFFFFFF) == 0 ? 0 : colour);
  }
}
