package tricade.raster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tricade.core.Rng;
import tricade.raster.MeshBuilder.Corner;

class RendererTest {
  private static final Renderer RENDERER = new Renderer();
  private static final Matrix4f IDENTITY = new Matrix4f();
  private static final Lights LIGHTS =
      new Lights(0.25f, new Vector3f(0, 0, 1), 0.5f, new Vector3f(1, 0, 0), 0);
  private static final int[] SKY = {0};
  private static final int SIZE = 64;
  private static final int GUARD = 200;
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private static final int SCENE_WIDTH = 160;
  private static final int SCENE_HEIGHT = 90;
  private static final int FRAMES = 4000;

  /**
   * The JVM itself allocates a little on a thread that sets off a compilation. The smallest object
   * in every tenth frame would come to 6,400 bytes.
   */
  private static final long ONE_OFF_BYTES = 1024;

  /** With 90 degrees of view, the screen spans -z to z at a distance z. */
  private static int[] picture(Mesh... meshes) {
    int[] pixels = new int[SIZE * SIZE + GUARD];
    Arrays.fill(pixels, -7);
    RENDERER.begin(pixels, SIZE, SIZE, IDENTITY, 90, LIGHTS, SKY);
    Arrays.stream(meshes).forEach(mesh -> RENDERER.draw(mesh, IDENTITY, 0));
    RENDERER.finish();
    assertThat(Arrays.copyOfRange(pixels, SIZE * SIZE, pixels.length)).containsOnly(-7);
    return Arrays.copyOf(pixels, SIZE * SIZE);
  }

  private static Mesh triangle(Corner a, Corner b, Corner c) {
    return new MeshBuilder().triangle(a, b, c).build();
  }

  private static Mesh square(double half, double leftZ, double rightZ, int glow) {
    return new MeshBuilder()
        .quad(
            Corner.glowing(-half, -half, leftZ, glow),
            Corner.glowing(half, -half, rightZ, glow),
            Corner.glowing(half, half, rightZ, glow),
            Corner.glowing(-half, half, leftZ, glow))
        .build();
  }

  @Property(seed = "7")
  void trianglesThatTileTheScreenCoverEachPixelExactlyOnce(
      @ForAll long seed, @ForAll boolean onPixelCentres, @ForAll boolean clipped) {
    Rng rng = new Rng(seed);
    double[] lines = clipped ? new double[] {-900, -1, 1, 900} : new double[] {-4, -1, 1, 4};
    Corner[][] grid = new Corner[4][4];
    for (int i = 0; i < 16; i++) {
      DoubleUnaryOperator jittered =
          line -> onPixelCentres ? line + (rng.below(9) - 3.5) / 16 : line + rng.between(-0.3, 0.3);
      boolean inner = i % 4 % 3 != 0 && i / 4 % 3 != 0;
      grid[i % 4][i / 4] =
          Corner.glowing(
              inner ? jittered.applyAsDouble(lines[i % 4]) : lines[i % 4],
              inner ? jittered.applyAsDouble(lines[i / 4]) : lines[i / 4],
              -2,
              1);
    }
    int[] covered = new int[SIZE * SIZE];
    for (int i = 0; i < 9; i++) {
      int x = i % 3;
      int y = i / 3;
      // Each outer quad is split towards the corner where it cannot be concave.
      boolean rising = x == y || x == 1 || y == 1;
      Corner[] c = {grid[x][y], grid[x + 1][y], grid[x + 1][y + 1], grid[x][y + 1]};
      for (Mesh mesh :
          rising
              ? List.of(triangle(c[0], c[1], c[2]), triangle(c[0], c[2], c[3]))
              : List.of(triangle(c[0], c[1], c[3]), triangle(c[1], c[2], c[3]))) {
        int[] drawn = picture(mesh);
        Arrays.setAll(covered, pixel -> covered[pixel] + drawn[pixel]);
      }
    }
    assertThat(covered).containsOnly(1);
  }

  @Property(seed = "9", tries = 1500)
  void aBackdropsQuadCoversJustWhatItsTrianglesWould(@ForAll long seed) {
    Rng rng = new Rng(seed);
    double reach = rng.pick(List.of(0.2, 2.0, 6.0, 30.0));
    Supplier<Corner> corner =
        () -> Corner.glowing(rng.between(-reach, reach), rng.between(-reach, reach), -2, 1);
    Mesh quad =
        new MeshBuilder().quad(corner.get(), corner.get(), corner.get(), corner.get()).build();
    int[] flat = new int[SIZE * SIZE];
    RENDERER.begin(flat, SIZE, SIZE, IDENTITY, 90, LIGHTS, SKY);
    RENDERER.drawBackdrop(quad, IDENTITY);
    RENDERER.finish();
    assertThat(flat).isEqualTo(picture(quad));
  }

  @Test
  void aMeshShowsTheSameWhenThereIsNoRoomToKeepItsProjection() {
    Mesh near = square(1, -2, -3, 2);
    Mesh far = square(4, -6, -6, 1);
    Mesh[] crowd = new Mesh[60_000];
    Arrays.fill(crowd, square(1, 5, 5, 3));
    crowd[0] = far;
    crowd[crowd.length - 1] = near;
    assertThat(picture(crowd)).contains(1, 2).isEqualTo(picture(far, near));
  }

  @Property(seed = "8", tries = 1500)
  void noTriangleWritesOutsideItsBuffer(@ForAll long seed) {
    Rng rng = new Rng(seed);
    DoubleSupplier any =
        () ->
            rng.chance(0.05)
                ? rng.pick(List.of(Double.NaN, Double.POSITIVE_INFINITY, 0.0, -1.0, 3e38))
                : rng.between(-1, 1) * Math.pow(10, rng.between(-2, rng.chance(0.8) ? 1.5 : 30));
    Supplier<Corner> corner =
        () ->
            Corner.glowing(
                any.getAsDouble(), any.getAsDouble(), any.getAsDouble(), rng.below(3) * 0x7F7F7F);
    assertThat(Arrays.stream(picture(triangle(corner.get(), corner.get(), corner.get()))))
        .allMatch(pixel -> pixel >= 0 && pixel <= 0xFFFFFF);
  }

  @Test
  void whatIsTwiceAsFarIsHalfAsWideAndBackFacesAreCulled() {
    assertThat(Arrays.stream(picture(square(1, -2, -2, 1))).sum()).isEqualTo(32 * 32);
    assertThat(Arrays.stream(picture(square(1, -4, -4, 1))).sum()).isEqualTo(16 * 16);
    assertThat(
            picture(
                triangle(
                    Corner.glowing(0, 0, -2, 1),
                    Corner.glowing(0, 1, -2, 1),
                    Corner.glowing(1, 0, -2, 1))))
        .containsOnly(0);
  }

  @Test
  void crossingSurfacesHideEachOtherPixelByPixelInEitherOrder() {
    int[] pixels = picture(square(1, -2, -4, 1), square(1, -4, -2, 2));
    assertThat(pixels).isEqualTo(picture(square(1, -4, -2, 2), square(1, -2, -4, 1)));
    assertThat(Arrays.copyOfRange(pixels, 32 * SIZE + 30, 32 * SIZE + 34))
        .containsExactly(1, 1, 2, 2);
  }

  @Test
  void aBackdropCoversWhatCameBeforeAndHidesNothingThatComesAfter() {
    int[] pixels = new int[SIZE * SIZE];
    RENDERER.begin(pixels, SIZE, SIZE, IDENTITY, 90, LIGHTS, SKY);
    RENDERER.drawBackdrop(square(2, -2, -2, 1), IDENTITY);
    RENDERER.drawBackdrop(square(2, -4, -4, 2), IDENTITY);
    RENDERER.draw(square(2, -8, -8, 3), IDENTITY, 0);
    RENDERER.finish();
    assertThat(new int[] {pixels[32 * SIZE], pixels[32 * SIZE + 20], pixels[32 * SIZE + 32]})
        .containsExactly(1, 2, 3);
  }

  @Test
  void aBackdropIsShadedAsAnyOtherMesh() {
    Mesh shaded =
        triangle(
            Corner.glowing(-3, -2, -2, 0xFF0000),
            Corner.glowing(2, -1, -2, 0x00FF00),
            Corner.glowing(0, 3, -2, 0x0000FF));
    int[] pixels = new int[SIZE * SIZE];
    RENDERER.begin(pixels, SIZE, SIZE, IDENTITY, 90, LIGHTS, SKY);
    RENDERER.drawBackdrop(shaded, IDENTITY);
    RENDERER.finish();
    assertThat(pixels).isEqualTo(picture(shaded));
    assertThat(Arrays.stream(pixels).distinct()).hasSizeGreaterThan(1000);
  }

  @Test
  void twoBurstsOfOneModelKeepTheirOwnPoses() {
    Shatter shatter = new Shatter(ModelFiles.load("block"), 1);
    Mesh first = shatter.posed(0, 0.2f);
    float[] early = first.positions.clone();
    assertThat(shatter.posed(1, 0.6f).positions).isNotEqualTo(early);
    assertThat(first.positions).isEqualTo(early);
    assertThat(shatter.posed(0, 0.6f)).isSameAs(first);
  }

  @Test
  void aFloorThatRunsBehindTheCameraIsCutAtTheNearPlane() {
    int[] pixels =
        picture(
            triangle(
                Corner.glowing(-500, -0.5, 9, 1),
                Corner.glowing(500, -0.5, 9, 1),
                Corner.glowing(0, -0.5, -500, 1)));
    assertThat(Arrays.stream(pixels, 33 * SIZE, 48 * SIZE)).containsOnly(1);
    assertThat(Arrays.stream(pixels, 0, 32 * SIZE)).containsOnly(0);
    assertThat(Arrays.stream(pixels, 48 * SIZE, SIZE * SIZE)).containsOnly(0);
  }

  @Test
  void flatLightIsEvenSmoothLightShadesAndGlowIsAdded() {
    Material material = new Material(0xC80000, 0x000040);
    BiFunction<Vector3f, Vector3f, Corner> corner =
        (position, normal) -> new Corner(position, normal, material);
    Vector3f[] at = {new Vector3f(-2, -2, -2), new Vector3f(2, -2, -2), new Vector3f(-2, 2, -2)};
    assertThat(
            picture(
                triangle(
                    corner.apply(at[0], null),
                    corner.apply(at[1], null),
                    corner.apply(at[2], null))))
        .containsOnly(0, 0x960040);
    Vector3f front = new Vector3f(0, 0, 1);
    int[] smooth =
        picture(
            triangle(
                corner.apply(at[0], front),
                corner.apply(at[1], new Vector3f(1, 0, 0)),
                corner.apply(at[2], front)));
    assertThat(smooth[63 * SIZE] >> 16).isCloseTo(150, within(2));
    assertThat(smooth[63 * SIZE + 32] >> 16).isCloseTo(100, within(2));
  }

  @Test
  void bandsCoverThePictureAndShareOutTheRowsWhereTrianglesCrowd() {
    int height = 1080;
    RENDERER.begin(new int[0], 1920, height, IDENTITY, 90, LIGHTS, SKY);
    for (int i = 0; i < 200; i++) {
      RENDERER.draw(ModelFiles.load("crab"), new Matrix4f().translation(0, 10, -20), 0, 0);
    }
    BandPartition partition = new BandPartition();
    int[] edges =
        IntStream.rangeClosed(0, partition.cut(RENDERER, 2)).map(partition::top).toArray();
    assertThat(edges).startsWith(0).endsWith(height).isSorted().doesNotHaveDuplicates();
    assertThat(IntStream.range(1, edges.length).map(i -> edges[i] - edges[i - 1]))
        .allMatch(rows -> rows <= BandPartition.maxRows(1920));
    assertThat(Arrays.stream(edges).filter(edge -> Math.abs(edge - height / 4) < 35))
        .hasSizeGreaterThanOrEqualTo(2);
  }

  @Test
  void warmedUpFramesAllocateNothingOnAnyThread() {
    Set<Thread> older = Thread.getAllStackTraces().keySet();
    Renderer renderer = new Renderer();
    long[] workers =
        Thread.getAllStackTraces().keySet().stream()
            .filter(thread -> !older.contains(thread) && thread.getName().startsWith("raster "))
            .mapToLong(Thread::getId)
            .toArray();
    assertThat(workers.length > 0)
        .as("worker threads are found, unless there is only one core")
        .isEqualTo(Runtime.getRuntime().availableProcessors() > 1);
    int[] pixels = new int[SCENE_WIDTH * SCENE_HEIGHT];
    IntConsumer drawFrame = busyScene(renderer, pixels);

    // A worker makes its buffers on its first band, which can come late on a busy machine.
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(60);
    do {
      assertThat(deadline - System.nanoTime()).as("every worker paints in time").isPositive();
      IntStream.range(0, FRAMES).forEach(drawFrame);
    } while (Arrays.stream(workers).anyMatch(id -> allocated(id) < 4L * pixels.length));

    long workersBefore = allocated(workers);
    long callerBefore = THREADS.getCurrentThreadAllocatedBytes();
    for (int frame = 0; frame < FRAMES; frame++) {
      drawFrame.accept(frame);
    }
    long byCaller = THREADS.getCurrentThreadAllocatedBytes() - callerBefore;
    long byWorkers = allocated(workers) - workersBefore;
    assertThat(byCaller + byWorkers)
        .as("bytes in %d frames (caller %d, workers %d)", FRAMES, byCaller, byWorkers)
        .isLessThanOrEqualTo(ONE_OFF_BYTES);
  }

  /** Draws a backdrop, flat and smooth triangles, moving parts, and a mesh that needs clipping. */
  private static IntConsumer busyScene(Renderer renderer, int[] pixels) {
    Model crab = ModelFiles.load("crab");
    Mesh flat = square(4, -6, -6, 1);
    Mesh shaded =
        triangle(
            Corner.glowing(-3, -2, -2, 0xFF0000),
            Corner.glowing(2, -1, -2, 0x00FF00),
            Corner.glowing(0, 3, -2, 0x0000FF));
    Matrix4f near = new Matrix4f().translation(0, 0, -1.2f);
    Matrix4f far = new Matrix4f().translation(2, 1, -5);
    return frame -> {
      renderer.begin(pixels, SCENE_WIDTH, SCENE_HEIGHT, IDENTITY, 90, LIGHTS, SKY);
      renderer.drawBackdrop(flat, IDENTITY);
      renderer.drawBackdrop(shaded, IDENTITY);
      renderer.draw(flat, IDENTITY, 0);
      renderer.draw(shaded, IDENTITY, 0);
      renderer.draw(crab, near, frame / 7f, 0);
      renderer.draw(crab, far, frame / 7f, 0x202020);
      renderer.finish();
    };
  }

  private static long allocated(long... threadIds) {
    return Arrays.stream(THREADS.getThreadAllocatedBytes(threadIds)).sum();
  }

  @ParameterizedTest
  @ValueSource(strings = {"squid", "crab", "crawler", "ship", "saucer"})
  void everyModelIsSculptedGlowsAndMoves(String name) {
    Model model = ModelFiles.load(name);
    assertThat(model.triangles()).isBetween(300, 1500);
    assertThat(model.parts())
        .anyMatch(part -> part.joint() != null)
        .anyMatch(part -> Arrays.stream(part.mesh().glows).anyMatch(glow -> glow != 0));
  }
}
