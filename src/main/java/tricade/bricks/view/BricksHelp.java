package tricade.bricks.view;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;
import static tricade.language.Messages.trc;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import tricade.bricks.Enemy;
import tricade.bricks.ascent.BonusGame;
import tricade.bricks.ascent.Perk;
import tricade.bricks.ascent.Stop;
import tricade.bricks.level.BossKind;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Capsule;
import tricade.bricks.level.DuelRules;
import tricade.core.Medal;
import tricade.gfx.Sprite;
import tricade.language.Labelled;
import tricade.language.Message;
import tricade.play.HelpTopic;
import tricade.ui.ChoicePanel;
import tricade.ui.Widgets;

/** The help pages of Bricks, made from the lists of bricks, capsules and enemies. */
final class BricksHelp {
  private static final int TICKS_A_PICTURE = 40;

  private BricksHelp() {}

  static List<HelpTopic> topics() {
    return List.of(
        new HelpTopic(trc("kinds of brick, not the game", "Bricks"), bricks()),
        new HelpTopic(tr("Capsules: the spiked ones do harm"), capsules()),
        new HelpTopic(
            tr("Enemies: they turn the ball aside, and do no other harm"),
            Enemy.Kind.ALL.stream()
                .map(kind -> item(BricksArt.enemy(kind), kind, kind.habit().shown()))
                .toList()),
        new HelpTopic(
            tr("Bosses: only the boss has to go"),
            BossKind.ALL.stream()
                .map(kind -> item(BricksArt.portrait(kind), kind, howToBeat(kind)))
                .toList()),
        new HelpTopic(
            tr("Ascent: the places on its map"),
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
            tr("Ascent's upgrades: those with a red mark have a price"),
            Perk.ALL.stream()
                .map(perk -> item(ChoicePanel.icon(perk), perk, perk.effect()))
                .toList()),
        new HelpTopic(
            tr(
                "Duel: break a guard, then send a ball through the gap. Here spiked capsules are attacks"),
            DuelRules.CAPSULES.entrySet().stream()
                .map(
                    entry ->
                        item(
                            BricksArt.capsule(entry.getKey()),
                            entry.getKey(),
                            entry.getValue().shown()))
                .toList()),
        new HelpTopic(
            tr("Medals, and the last five bricks"),
            List.of(
                medal(Medal.BRONZE, tr("Clear the round")),
                medal(Medal.SILVER, tr("Clear it without losing a life")),
                medal(Medal.GOLD, tr("The same, within the time shown")),
                new HelpTopic.Item(
                    BricksArt.SHEET.get("missile")::looped,
                    // Translators: the missiles that finish a round off.
                    tr("Finisher"),
                    tr("After 10 s, missiles hunt the last five")))));
  }

  private static List<HelpTopic.Item> bricks() {
    HelpTopic.Item colours =
        family(
            Brick.PLAIN.stream().map(BricksArt::brick).toList(),
            tr("Colours"),
            tr("One hit. Quick kills in a row score more"));
    return Stream.concat(
            Stream.of(colours),
            Brick.ALL.stream()
                .filter(brick -> !Brick.PLAIN.contains(brick))
                .map(brick -> item(BricksArt.brick(brick), brick, brick.effect().shown())))
        .toList();
  }

  private static List<HelpTopic.Item> capsules() {
    HelpTopic.Item points =
        family(
            Capsule.ALL.stream()
                .filter(capsule -> capsule.points() > 0)
                .map(BricksArt::capsule)
                .toList(),
            tr("Points"),
            tr("As many as it shows, from 2 to 100"));
    return Stream.concat(
            Capsule.ALL.stream()
                .filter(capsule -> capsule.points() == 0)
                .map(
                    capsule ->
                        item(BricksArt.capsule(capsule), capsule, capsule.description().shown())),
            Stream.of(points))
        .toList();
  }

  private static String howToBeat(BossKind kind) {
    return kind.shotEffect()
        .map(
            effect ->
                tr(
                    // Translators: two sentences on a boss, the first without its full stop.
                    "%1$s. %2$s", kind.weakness(), shotsThatGive(effect)))
        .orElseGet(kind.weakness()::shown);
  }

  private static Message shotsThatGive(Capsule effect) {
    return switch (effect) {
      case DRAG -> msg("Its shots give you a slower paddle (%d s)", effect.seconds());
      case REDUCE -> msg("Its shots give you a shorter paddle (%d s)", effect.seconds());
      default -> effect.description();
    };
  }

  private static HelpTopic.Item medal(Medal medal, String text) {
    return new HelpTopic.Item(age -> Widgets.medal(medal), medal.label().shown(), text);
  }

  private static HelpTopic.Item item(Sprite sprite, Labelled kind, String text) {
    return new HelpTopic.Item(sprite::looped, kind.label().shown(), text);
  }

  /** One entry for kinds that differ only in looks or amount, showing each in turn. */
  private static HelpTopic.Item family(List<Sprite> sprites, String name, String text) {
    return new HelpTopic.Item(
        age -> sprites.get(age / TICKS_A_PICTURE % sprites.size()).still(), name, text);
  }
}
