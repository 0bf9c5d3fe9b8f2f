package tricade.blaster.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import tricade.blaster.StageRun;
import tricade.blaster.stage.Stage;
import tricade.blaster.terrain.Terrain;
import tricade.gfx.Frame;

/** The place that a stage flies over, with the craters that the player has left in it. */
final class Ground {
  /** Shared by all views, since a terrain takes long to read and only the loop's thread paints. */
  private static final Map<String, CompletableFuture<Terrain>> TERRAINS = new ConcurrentHashMap<>();

  /** In art pixels; the row is where it would be if the ground had not moved. */
  private record Crater(int x, int row) {}

  private final List<Crater> craters = new ArrayList<>();

  /** Begins to read it in the background, unless that has been done. */
  private static CompletableFuture<Terrain> reading(Stage stage) {
    return TERRAINS.computeIfAbsent(
        stage.heading().place(), place -> CompletableFuture.supplyAsync(() -> Terrain.of(place)));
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
    terrain(run.stage()).paint(frame, scrolled(run), age);
    craters.forEach(
        crater ->
            frame.drawCentred(
                BlasterArt.VOYAGE.get("crater").looped(age),
                crater.x(),
                crater.row() + scrolled(run)));
  }

  private static int scrolled(StageRun run) {
    return Frame.art(run.scrolled());
  }
}
