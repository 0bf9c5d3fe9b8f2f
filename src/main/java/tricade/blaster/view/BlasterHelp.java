package tricade.blaster.view;

import static tricade.language.Messages.tr;
import static tricade.language.Messages.trc;

import java.util.Arrays;
import java.util.List;
import tricade.blaster.Tally;
import tricade.blaster.mode.Fitting;
import tricade.blaster.stage.BossDesign;
import tricade.blaster.stage.EnemyKind;
import tricade.blaster.stage.Power;
import tricade.blaster.stage.StageType;
import tricade.core.Medal;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Palette;
import tricade.play.HelpTopic;
import tricade.shipped.ShippedNames;
import tricade.shipped.ShippedTitles;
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
            tr(
                "Voyage and Endless: a weapon changes as it falls, and each adds a level, up to six"),
            Power.ALL.stream()
                .filter(power -> !Power.OF_MISSIONS.contains(power))
                .map(BlasterHelp::describe)
                .toList()),
        new HelpTopic(
            tr("Staying alive and scoring there"),
            List.of(
                new HelpTopic.Item(
                    BlasterArt.core()::looped,
                    tr("The core"),
                    tr("Only this dot can be hit. A lost ship costs two weapon levels")),
                new HelpTopic.Item(
                    BlasterArt.get("shield.ready")::looped,
                    trc("control", "Focus"),
                    tr("Hold it to fly slowly and narrow your fire")),
                new HelpTopic.Item(
                    BlasterArt.get("bullet.star")::looped,
                    tr("Grazing"),
                    tr("A shot that just misses you pays points")),
                new HelpTopic.Item(
                    BlasterArt.get("pickup.ship")::looped,
                    tr("Extra ships"),
                    tr("Your score earns them in the Voyage")),
                new HelpTopic.Item(
                    BlasterArt.get("scout")::looped,
                    tr("The chain"),
                    tr("A whole formation adds a link; one that gets away halves it")),
                new HelpTopic.Item(
                    age -> Widgets.medal(Medal.GOLD),
                    tr("Medals"),
                    tr(
                        "Silver for %1$d%% destroyed; gold for %2$d%% and no ship lost",
                        Tally.SILVER_PERCENT, Tally.GOLD_PERCENT)),
                new HelpTopic.Item(
                    BlasterArt.get("checkpoint")::looped,
                    tr("Checkpoints"),
                    tr("A continue begins at the last one that you passed")))),
        new HelpTopic(
            tr("Fittings: choose one of three between stages"),
            Fitting.ALL.stream()
                .map(
                    fitting ->
                        new HelpTopic.Item(
                            ChoicePanel.icon(fitting)::looped,
                            fitting.label().shown(),
                            fitting.effect()))
                .toList()),
        new HelpTopic(
            tr("Missions and Endless: invincibility and speed never run together"),
            Power.OF_MISSIONS.stream().map(BlasterHelp::describe).toList()),
        enemies(tr("In the air"), false),
        enemies(tr("On the ground, where you can fly over them"), true),
        bosses(tr("Set pieces: shoot the guns off, then the hull"), true),
        bosses(tr("Bosses: each signals before it attacks, and a quick kill pays"), false));
  }

  private static HelpTopic.Item describe(Power power) {
    return new HelpTopic.Item(
        BlasterArt.pickup(power, 0)::looped, power.label().shown(), power.effect().shown());
  }

  private static HelpTopic enemies(String title, boolean onGround) {
    return new HelpTopic(
        title,
        EnemyKind.ALL.stream()
            .filter(kind -> kind.onGround() == onGround)
            .map(
                kind ->
                    new HelpTopic.Item(
                        age -> BlasterArt.enemy(kind, BlasterArt.FACING_DOWN, age, 0),
                        kind.label().shown(),
                        kind.habit().shown()))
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
                        age -> portrait(boss, age),
                        ShippedNames.BOSSES.shown(boss.id()),
                        ShippedTitles.shown(boss.note())))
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
