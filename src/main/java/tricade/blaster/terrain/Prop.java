package tricade.blaster.terrain;

import tricade.gfx.Bitmap;
import tricade.gfx.Frame;

/** A sprite on the ground, with a shadow that many pixels long. Its pixels are {@link Inks}. */
record Prop(Bitmap picture, int left, int shadow, Extent extent) {
  static Prop at(Bitmap picture, int left, int bottom, int shadow) {
    Extent extent = Extent.of(bottom - shadow, bottom + picture.height - 1, bottom);
    return new Prop(picture, left, shadow, extent);
  }

  void draw(long y, char[] cells) {
    int row = extent.onFirstLap(y);
    for (int away = shadow; away >= 0 && row >= extent.bottom(); away--) {
      int end = Math.min(Frame.WIDTH, left + away + picture.width);
      for (int x = Math.max(0, left + away); x < end; x++) {
        int ink = picture.at(x - left - away, extent.top() - row - away);
        if (ink != Inks.CLEAR) {
          cells[x] = (char) (away == 0 ? ink : cells[x] | Inks.SHADOW);
        }
      }
    }
  }
}
