package tricade.editor.waves;

import static java.util.Objects.requireNonNull;

import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import tricade.gfx.Bitmap;
import tricade.gfx.Drawing;
import tricade.invaders.view.WorldPictures;
import tricade.invaders.waves.AlienKind;
import tricade.invaders.waves.BossDesign;

/** The pictures of aliens and bosses on a plan or a card. Each is rendered once. */
final class ModelImages {
  private final Map<Object, BufferedImage> images = new HashMap<>();

  BufferedImage of(AlienKind kind) {
    return image(kind, () -> WorldPictures.of(kind));
  }

  BufferedImage of(BossDesign boss) {
    return image(
        List.of(boss.body().look(), boss.pieces().stream().map(hits -> hits > 0).toList()),
        () -> WorldPictures.of(boss));
  }

  private BufferedImage image(Object key, Supplier<Bitmap> picture) {
    if (!images.containsKey(key)) {
      Drawing.inTurn(() -> images.put(key, picture.get().toImage(1)));
    }
    return requireNonNull(images.get(key));
  }
}
