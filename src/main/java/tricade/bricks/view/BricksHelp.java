package tricade.bricks.view;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import tricade.bricks.Enemy;
import tricade.bricks.ascent.BonusGame;
import tricade.bricks.ascent.Perk;
import tricade.bricks.ascent.Stop;
import tricade.bricks.level.BossKind;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Capsule;
import tricade.bricks.level.DuelRules;
import tricade.core.Ids;
import tricade.core.Medal;
import tricade.gfx.Sprite;
import tricade.play.HelpTopic;
import tricade.ui.ChoicePanel;
import tricade.ui.Widgets;

/** The help pages of Bricks, made from the lists of bricks, capsules and enemies. */
final class BricksHelp {
  private static final int TICKS_A_PICTURE = 40;

  private BricksHelp() {}

  static List<HelpTopic> topics() {
    return List.of(
        new HelpTopic("Bricks", bricks()),
        new HelpTopic("Capsules: the spiked ones do harm", capsules()),
        new HelpTopic(
            "Enemies: they turn the ball aside, and do no other harm",
            Enemy.Kind.ALL.stream()
                .map(kind -> item(BricksArt.enemy(kind), kind, kind.habit().shown()))
                .toList()),
        new HelpTopic(
            "Bosses: only the boss has to go",
            BossKind.ALL.stream()
                .map(
                    kind ->
                        item(
                            BricksArt.portrait(kind),
                            kind,
                            kind.weakness()
                                + kind.shotEffect()
                                    .map(
                                        effect ->
                                            ". Its shots give you "
                                                + effect.describe().toLowerCase(Locale.ROOT))
                                    .orElse("")))
                .toList()),
        new HelpTopic(
            "Ascent: the places on its map",
            Arrays.stream(Stop.values())
                .filter(stop -> stop != Stop.BOSS)
                .map(
                    stop ->
                        new HelpTopic.Item(
                            age -> MapPainter.icon(stop),
                            stop.label().shown(),
                            stop.game().map(BonusGame::task).orElse(stop.pay()).shown()))
                .toList()),
        new HelpTopic(
            "Ascent's upgrades: those with a red mark have a price",
            Perk.ALL.stream()
                .map(perk -> item(ChoicePanel.icon(perk), perk, perk.effect()))
                .toList()),
        new HelpTopic(
            "Duel: break a guard, then send a ball through the gap. Here spiked capsules are attacks",
            DuelRules.CAPSULES.entrySet().stream()
                .map(
                    entry ->
                        item(BricksArt.capsule(entry.getKey()), entry.getKey(), entry.getValue()))
                .toList()),
        new HelpTopic(
            "Medals, and the last five bricks",
            List.of(
                medal(Medal.BRONZE, "Clear the round"),
                medal(Medal.SILVER, "Clear it without losing a life"),
                medal(Medal.GOLD, "The same, within the time shown"),
                new HelpTopic.Item(
                    BricksArt.SHEET.get("missile")::looped,
                    "Finisher",
                    "After 10 s, missiles hunt the last five"))));
  }

  private static List<HelpTopic.Item> bricks() {
    HelpTopic.Item colours =
        family(
            Brick.PLAIN.stream().map(BricksArt::brick).toList(),
            "Colours",
            "One hit. Quick kills in a row score more");
    return Stream.concat(
            Stream.of(colours),
            Brick.ALL.stream()
                .filter(brick -> !Brick.PLAIN.contains(brick))
                .map(brick -> item(BricksArt.brick(brick), brick, brick.effect())))
        .toList();
  }

  private static List<HelpTopic.Item> capsules() {
    HelpTopic.Item points =
        family(
            Capsule.ALL.stream()
                .filter(capsule -> capsule.points() > 0)
                .map(BricksArt::capsule)
                .toList(),
            "Points",
            "As many as it shows, from 2 to 100");
    return Stream.concat(
            Capsule.ALL.stream()
                .filter(capsule -> capsule.points() == 0)
                .map(capsule -> item(BricksArt.capsule(capsule), capsule, capsule.describe())),
            Stream.of(points))
        .toList();
  }

  private static HelpTopic.Item medal(Medal medal, String text) {
    return new HelpTopic.Item(age -> Widgets.medal(medal), Ids.label(medal), text);
  }

  private static HelpTopic.Item item(Sprite sprite, Enum<?> kind, String text) {
    return new HelpTopic.Item(sprite::looped, Ids.label(kind), text);
  }

  /** One entry for kinds that differ only in looks or amount, showing each in turn. */
  private static HelpTopic.Item family(List<Sprite> sprites, String name, String text) {
    return new HelpTopic.Item(
        age -> sprites.get(age / TICKS_A_PICTURE % sprites.size()).still(), name, text);
  }
}
