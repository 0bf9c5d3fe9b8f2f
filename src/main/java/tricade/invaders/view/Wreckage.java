package tricade.invaders.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import tricade.gfx.Palette;
import tricade.raster.ModelFiles;
import tricade.raster.Shatter;

/** The models that are flying apart just now. */
final class Wreckage {
  /** How many of one model fly at once in most play, and how many of all at the most. */
  private static final int USUAL = 2;

  private static final int MOST = 40;
  private static final Map<String, Shatter> SHATTERS = new ConcurrentHashMap<>();

  private static final class Wreck {
    final Shatter shatter;
    final Matrix4f placement;
    final int life;
    int age;

    Wreck(Shatter shatter, Matrix4f placement, int life) {
      this.shatter = shatter;
      this.placement = placement;
      this.life = life;
    }
  }

  private final List<Wreck> wrecks = new ArrayList<>();

  static Shatter shatterOf(String model) {
    return SHATTERS.computeIfAbsent(model, Wreckage::rehearsed);
  }

  /** Posing it now makes its first meshes, and has the code compiled before the first kill. */
  private static Shatter rehearsed(String model) {
    Shatter shatter = new Shatter(ModelFiles.load(model), 1);
    for (int slot = 0; slot < USUAL; slot++) {
      shatter.posed(slot, 0.5f);
    }
    return shatter;
  }

  void add(String model, Matrix4fc placement, int life) {
    if (wrecks.size() < MOST) {
      wrecks.add(new Wreck(shatterOf(model), new Matrix4f(placement), life));
    }
  }

  void tick() {
    wrecks.removeIf(wreck -> ++wreck.age >= wreck.life);
  }

  void draw() {
    for (int i = 0; i < wrecks.size(); i++) {
      Wreck wreck = wrecks.get(i);
      // Each slot is a mesh that its model keeps, so they are counted for each model alone.
      int slot = 0;
      for (int earlier = 0; earlier < i; earlier++) {
        slot += wrecks.get(earlier).shatter == wreck.shatter ? 1 : 0;
      }
      int heat = Palette.scale(0xFFE8B0, Math.max(0, 256 - 36 * wreck.age));
      Projection.RENDERER.draw(
          wreck.shatter.posed(slot, (float) wreck.age / wreck.life), wreck.placement, heat);
    }
  }
}
