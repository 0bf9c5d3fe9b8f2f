package tricade.blaster.view;

import java.util.Arrays;
import java.util.List;
import tricade.blaster.Tally;
import tricade.blaster.mode.Fitting;
import tricade.blaster.stage.BossDesign;
import tricade.blaster.stage.EnemyKind;
import tricade.blaster.stage.Power;
import tricade.blaster.stage.StageType;
import tricade.core.Ids;
import tricade.core.Medal;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Palette;
import tricade.play.HelpTopic;
import tricade.store.pack.ShippedPacks;
import tricade.ui.ChoicePanel;
import tricade.ui.Widgets;

/** Blaster's pages of the help. */
final class BlasterHelp {
  private static final int PORTRAIT_HEIGHT = 66;

  private BlasterHelp() {}

  static List<HelpTopic> topics() {
    return List.of(
        new HelpTopic(
            "Voyage and Endless: a weapon changes as it falls, and each adds a level, up to six",
            Power.ALL.stream()
                .filter(power -> !Power.OF_MISSIONS.contains(power))
                .map(BlasterHelp::describe)
                .toList()),
        new HelpTopic(
            "Staying alive and scoring there",
            List.of(
                new HelpTopic.Item(
                    BlasterArt.core()::looped,
                    "The core",
                    "Only this dot can be hit. A lost ship costs two weapon levels"),
                new HelpTopic.Item(
                    BlasterArt.get("shield.ready")::looped,
                    "Focus",
                    "Hold it to fly slowly and narrow your fire"),
                new HelpTopic.Item(
                    BlasterArt.get("bullet.star")::looped,
                    "Grazing",
                    "A shot that just misses you pays points"),
                new HelpTopic.Item(
                    BlasterArt.get("pickup.ship")::looped,
                    "Extra ships",
                    "Your score earns them in the Voyage"),
                new HelpTopic.Item(
                    BlasterArt.get("scout")::looped,
                    "The chain",
                    "A whole formation adds a link; one that gets away halves it"),
                new HelpTopic.Item(
                    age -> Widgets.medal(Medal.GOLD),
                    "Medals",
                    "Silver for "
                        + Tally.SILVER_PERCENT
                        + "% destroyed; gold for "
                        + Tally.GOLD_PERCENT
                        + "% and no ship lost"),
                new HelpTopic.Item(
                    BlasterArt.get("checkpoint")::looped,
                    "Checkpoints",
                    "A continue begins at the last one that you passed"))),
        new HelpTopic(
            "Fittings: choose one of three between stages",
            Fitting.ALL.stream()
                .map(
                    fitting ->
                        new HelpTopic.Item(
                            ChoicePanel.icon(fitting)::looped,
                            Ids.label(fitting),
                            fitting.effect()))
                .toList()),
        new HelpTopic(
            "Missions and Endless: invincibility and speed never run together",
            Power.OF_MISSIONS.stream().map(BlasterHelp::describe).toList()),
        enemies("In the air", false),
        enemies("On the ground, where you can fly over them", true),
        bosses("Set pieces: shoot the guns off, then the hull", true),
        bosses("Bosses: each signals before it attacks, and a quick kill pays", false));
  }

  private static HelpTopic.Item describe(Power power) {
    return new HelpTopic.Item(
        BlasterArt.pickup(power, 0)::looped, Ids.label(power), power.effect());
  }

  private static HelpTopic enemies(String title, boolean onGround) {
    return new HelpTopic(
        title,
        EnemyKind.ALL.stream()
            .filter(kind -> kind.onGround() == onGround)
            .map(
                kind ->
                    new HelpTopic.Item(
                        age -> BlasterArt.enemy(kind, 0.25, age, 0), Ids.label(kind), kind.habit()))
            .toList());
  }

  private static HelpTopic bosses(String title, boolean setPieces) {
    return new HelpTopic(
        title,
        ShippedPacks.campaign(StageType.STAGES).levels().stream()
            .flatMap(stage -> stage.bosses().stream())
            .distinct()
            .filter(boss -> boss.isSetPiece() == setPieces)
            .map(
                boss ->
                    new HelpTopic.Item(
                        age -> portrait(boss, age), Ids.label(boss.id()), boss.note()))
            .toList());
  }

  /** At half size, or a quarter for the widest, so that several fit a page. */
  private static Bitmap portrait(BossDesign boss, int age) {
    Bitmap half = halved(BossArt.whole(boss, age));
    return half.width > 2 * PORTRAIT_HEIGHT ? halved(half) : half;
  }

  private static Bitmap halved(Bitmap whole) {
    Bitmap half = new Bitmap(whole.width / 2, Math.min(PORTRAIT_HEIGHT, whole.height / 2));
    half.drawHalved(whole, 0, new Box(0, 0, half.width, half.height));
    Arrays.setAll(half.pixels, i -> half.pixels[i] == Palette.BLACK ? 0 : half.pixels[i]);
    return half;
  }
}
