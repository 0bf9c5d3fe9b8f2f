package tricade.blaster.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import tricade.blaster.StageRun;
import tricade.blaster.stage.BossDesign;
import tricade.blaster.stage.Stage;
import tricade.blaster.terrain.Terrain;
import tricade.core.Ticks;
import tricade.gfx.Frame;

/** The place that a stage flies over, with the craters that the player has left in it. */
final class Ground {
  /** Shared by all views, since a terrain takes long to read and only the loop's thread paints. */
  private static final Map<String, CompletableFuture<Terrain>> TERRAINS = new ConcurrentHashMap<>();

  /** Every place has its boss's arena this far along, in world units. */
  private static final double ARENA = Ticks.of(168) * Stage.SCROLL;

  private static final int USUAL_FIGHT = Ticks.of(20);

  /** In art pixels; the row is where it would be if the ground had not moved. */
  private record Crater(int x, int row) {}

  private final List<Crater> craters = new ArrayList<>();
  private int shownLevel;
  private int skipped;

  /** Begins to read it in the background, unless that has been done. */
  private static CompletableFuture<Terrain> reading(Stage stage) {
    return TERRAINS.computeIfAbsent(
        stage.heading().place(), place -> CompletableFuture.supplyAsync(() -> Terrain.of(place)));
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Whoever draws the place waits for it.
  static void prepare(Stage stage) {
    reading(stage);
  }

  /** Whether its place has been read. Asking has that begin. */
  static boolean isReady(Stage stage) {
    return reading(stage).isDone();
  }

  static Terrain terrain(Stage stage) {
    return reading(stage).join();
  }

  void addCrater(double x, double y, StageRun run) {
    craters.removeIf(crater -> crater.row() + scrolled(run) > Frame.HEIGHT + 20);
    craters.add(new Crater(Frame.art(x), Frame.art(y) - scrolled(run)));
  }

  void clear() {
    craters.clear();
  }

  void draw(Frame frame, StageRun run, int age) {
    if (run.level() != shownLevel) {
      shownLevel = run.level();
      skipped = rowsSkipped(run.stage());
    }
    terrain(run.stage()).paint(frame, skipped + scrolled(run), age);
    craters.forEach(
        crater ->
            frame.drawCentred(
                BlasterArt.VOYAGE.get("crater").looped(age),
                crater.x(),
                crater.row() + scrolled(run)));
  }

  /** A short stage begins part of the way along its place, so that it too ends in the arena. */
  private static int rowsSkipped(Stage stage) {
    double fights =
        stage.bosses().stream().filter(BossDesign::isSetPiece).count() * USUAL_FIGHT * Stage.SCROLL;
    return Frame.art(Math.max(0, ARENA - fights - StageRun.scrolledBy(stage, stage.lastTick())));
  }

  private static int scrolled(StageRun run) {
    return Frame.art(run.scrolled());
  }
}
