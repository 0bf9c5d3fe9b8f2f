package tricade.blaster.view;

import static tricade.language.Messages.trn;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import tricade.blaster.stage.BossDesign;
import tricade.blaster.stage.EnemyKind;
import tricade.blaster.stage.Formation;
import tricade.blaster.stage.Stage;
import tricade.content.Pack;
import tricade.core.Skill;
import tricade.core.Ticks;
import tricade.gfx.Bitmap;
import tricade.gfx.Frame;
import tricade.play.Game;
import tricade.play.GameLevels;
import tricade.play.Thumbnails;
import tricade.play.run.ShooterTrial;
import tricade.store.pack.Library;

/** The stages of Blaster, as lists and {@code check --bot} see them. */
final class BlasterLevels implements GameLevels<Stage> {
  private static final int KINDS_SHOWN = 4;
  private static final int LONGEST_SHOWN_MINUTES = 2;

  private final Game game;
  private final Library<Stage> library;
  private final Thumbnails<Stage> thumbnails = new Thumbnails<>(Ground::isReady, this::paint);

  /**
   * By place and length of stage. Ground is slow to paint, and an editor wants a new thumbnail
   * after every change.
   */
  private final Map<String, Frame> grounds = new HashMap<>();

  BlasterLevels(Game game, Library<Stage> library) {
    this.game = game;
    this.library = library;
  }

  @Override
  public Library<Stage> library() {
    return library;
  }

  @Override
  public void thumbnail(Bitmap target, Stage stage, int x, int y) {
    thumbnails.draw(target, stage, x, y);
  }

  @Override
  public boolean isPictured(Stage stage) {
    return Ground.isReady(stage);
  }

  @Override
  public String facts(Stage stage) {
    return Ticks.clock(stage.lastTick())
        + ", "
        + trn(
            "%d foe",
            "%d foes",
            stage.formations().mapToInt(Formation::enemies).sum() + stage.bosses().size());
  }

  @Override
  public Trial trial(Stage stage, long seed, Skill skill) {
    return ShooterTrial.play(
        game, Pack.of(type(), "Trial", List.of(stage)), stage.lastTick(), seed, skill);
  }

  /** Its place, with its last boss above the enemies that it sends most. */
  private void paint(Stage stage, Bitmap canvas) {
    int minutes = Math.min(LONGEST_SHOWN_MINUTES, stage.lastTick() / Ticks.of(60));
    Frame ground =
        grounds.computeIfAbsent(
            stage.heading().place() + minutes,
            key -> {
              Frame painted = new Frame();
              Ground.terrain(stage)
                  .paint(painted, Frame.art(Ticks.of(30) * (minutes + 0.5) * Stage.SCROLL), 0);
              return painted;
            });
    canvas.draw(ground, (canvas.width - Frame.WIDTH) / 2, (canvas.height - Frame.HEIGHT) / 2);
    Optional<BossDesign> boss = stage.bosses().stream().reduce((earlier, later) -> later);
    boss.ifPresent(design -> drawFlying(canvas, BossArt.whole(design, 0), canvas.width / 2, 56));
    List<EnemyKind> kinds = commonest(stage);

    for (int i = 0; i < kinds.size(); i++) {
      Bitmap enemy = BlasterArt.enemy(kinds.get(i), BlasterArt.FACING_DOWN, 0, stage.placeNumber());
      Bitmap doubled = new Bitmap(2 * enemy.width, 2 * enemy.height);
      Arrays.setAll(doubled.pixels, at -> enemy.at(at % doubled.width / 2, at / doubled.width / 2));
      drawFlying(
          canvas,
          doubled,
          canvas.width / 2 + 30 * (2 * i + 1 - kinds.size()),
          boss.isPresent() ? 142 : canvas.height / 2);
    }
  }

  private static void drawFlying(Bitmap canvas, Bitmap image, int x, int y) {
    FieldPainter.drawShadow(canvas, image, x, y, 9);
    canvas.drawCentred(image, x, y);
  }

  private static List<EnemyKind> commonest(Stage stage) {
    return stage
        .formations()
        .collect(
            Collectors.groupingBy(
                Formation::kind, TreeMap::new, Collectors.summingInt(Formation::enemies)))
        .entrySet()
        .stream()
        .sorted(Map.Entry.<EnemyKind, Integer>comparingByValue().reversed())
        .limit(KINDS_SHOWN)
        .map(Map.Entry::getKey)
        .toList();
  }
}
