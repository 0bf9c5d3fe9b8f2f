package tricade.bench;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import tricade.core.BadInput;
import tricade.core.Numbers;
import tricade.gfx.Pictures;
import tricade.raster.Lights;
import tricade.raster.Mesh;
import tricade.raster.ModelFiles;
import tricade.raster.Renderer;
import tricade.store.Disk;

/** {@code bench raster}: 55 turning copies of a mesh, through the game's own renderer. */
public final class RasterBench {
  private static final int COPIES = 55;
  private static final int FRAMES = 300;
  private static final long WARM_UP_NANOS = 2_000_000_000L;
  private static final int MAX_BYTES = 64 << 20;
  private static final int[] BLACK = {0};
  private static final Lights LIGHTS =
      new Lights(0.2f, new Vector3f(1, 2, 2).normalize(), 0.8f, new Vector3f(), 0);

  private final Renderer renderer = new Renderer();
  private final Matrix4f view = new Matrix4f();
  private final Matrix4f placement = new Matrix4f();
  private final Mesh mesh;
  private final BufferedImage image;

  private RasterBench(Mesh mesh, int width, int height) {
    this.mesh = mesh;
    image = Pictures.opaque(width, height);
  }

  /** Returns the figure, as one line. */
  public static String run(Path file, int width, int height, @Nullable Path png) {
    byte[] bytes = Disk.read(file, MAX_BYTES);
    if (bytes.length > MAX_BYTES) {
      throw new BadInput(file + " is over the limit of 64 MB for a mesh");
    }
    RasterBench bench = new RasterBench(ModelFiles.plainMesh(bytes), width, height);
    if (png != null) {
      bench.draw(0);
      Disk.write(png, Pictures.png(bench.image));
    }
    long warm = System.nanoTime() + WARM_UP_NANOS;
    for (int frame = 0; System.nanoTime() < warm; frame++) {
      bench.draw(frame);
    }
    double[] millis = IntStream.range(0, FRAMES).mapToDouble(bench::draw).sorted().toArray();
    return "frame_ms_p50=" + Numbers.plain(millis[FRAMES / 2]);
  }

  /** Returns how many milliseconds it took. */
  private double draw(int frame) {
    long start = System.nanoTime();
    renderer.begin(
        Pictures.pixels(image), image.getWidth(), image.getHeight(), view, 45, LIGHTS, BLACK);
    for (int i = 0; i < COPIES; i++) {
      int row = i / 11;
      renderer.draw(
          mesh,
          placement
              .translation((i % 11 - 5) * 2, (row - 2) * 2, -16)
              .rotateY((float) Math.toRadians(frame + 7 * i)),
          0);
    }
    renderer.finish();
    return (System.nanoTime() - start) / 1e6;
  }
}
