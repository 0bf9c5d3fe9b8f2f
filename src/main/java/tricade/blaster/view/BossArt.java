package tricade.blaster.view;

import java.util.List;
import java.util.Optional;
import tricade.blaster.stage.BossDesign;
import tricade.blaster.stage.BossLook;
import tricade.blaster.stage.Stage;
import tricade.core.Ids;
import tricade.gfx.Bitmap;
import tricade.gfx.Sprite;
import tricade.gfx.SpriteSheet;

/**
 * The sprites of the bosses' bodies. Their sheets are large, so each is read when it is first
 * needed.
 */
final class BossArt {
  private BossArt() {}

  /**
   * The pose is idle, windup, attack, hurt, death, part or stump. Only idle, part and stump always
   * exist.
   */
  static Optional<Sprite> find(BossLook look, String pose) {
    String name = Ids.of(look) + "." + pose;
    // The bosses of Missions have no parts there, so those are with the Voyage's.
    return sheet(look).find(name).or(() -> SpriteSheet.named("voyage-bosses").find(name));
  }

  static Sprite get(BossLook look, String pose) {
    return find(look, pose).orElseThrow(() -> new IllegalStateException(look + " lacks " + pose));
  }

  /** Safe on any thread. */
  static void load(Stage stage) {
    stage.bosses().forEach(boss -> boss.looks().forEach(look -> sheet(look.value())));
  }

  /** In its first body, at rest, with all its parts. */
  static Bitmap whole(BossDesign boss, int age) {
    Bitmap body = get(boss.firstLook(), "idle").looped(age);
    Bitmap gun = get(boss.firstLook(), "part").looped(age);
    List<BossDesign.Part> parts =
        boss.eachPart().stream().filter(part -> boss.shows(part, 0)).toList();
    Bitmap whole =
        new Bitmap(
            parts.stream()
                .mapToInt(part -> Math.abs(part.x()) + gun.width)
                .reduce(body.width, Math::max),
            parts.stream()
                .mapToInt(part -> Math.abs(part.y()) + gun.height)
                .reduce(body.height, Math::max));
    whole.drawCentred(body, whole.width / 2, whole.height / 2);
    parts.forEach(
        part ->
            whole.drawCentred(gun, (whole.width + part.x()) / 2, (whole.height + part.y()) / 2));
    return whole;
  }

  private static SpriteSheet sheet(BossLook look) {
    return SpriteSheet.named(
        switch (look) {
          case MATRIARCH, DREADNOUGHT -> "blaster";
          case BOULDER, BATTLESHIP, TRAIN, WORM, GATE, EXCAVATOR, LEVIATHAN, SOVEREIGN ->
              "voyage-bosses";
          case QUARRYMAN, AUGER -> "boss-quarryman";
          case NAUTILUS, KRAKEN -> "boss-nautilus";
          case STORMCROW, TALON -> "boss-stormcrow";
          case CHRYSALIS, EMPRESS -> "boss-chrysalis";
          case CITADEL, HEART -> "boss-citadel";
        });
  }
}
