package tricade.ui;

import static tricade.language.Messages.tr;

import java.util.List;
import tricade.core.Choice;
import tricade.core.Controls;
import tricade.core.Ids;
import tricade.core.Ticks;
import tricade.core.Upgrade;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.gfx.Sprite;
import tricade.gfx.SpriteSheet;

/** Shows a {@link Choice} of upgrades: a row of cards for each player. Every game uses this one. */
public final class ChoicePanel {
  private static final SpriteSheet ICONS = SpriteSheet.named("upgrades");
  private static final int CARD_WIDTH = 184;
  private static final int TEXT_ROOM = CARD_WIDTH - 14;
  private static final int LEAST_LINES = 4;
  private static final int CARD_GAP = 14;

  /** The clock is shown only when it matters. */
  private static final int COUNTDOWN_TICKS = Ticks.of(10);

  private ChoicePanel() {}

  public static Sprite icon(Enum<?> upgrade) {
    return ICONS.get("upgrade." + Ids.of(upgrade));
  }

  public static <E extends Enum<E> & Upgrade> void draw(
      Frame frame, Choice<E> choice, String title, int colour, int age) {
    int players = choice.hands().size();
    frame.fillTranslucent(Frame.ALL, Palette.BLACK, 130);
    int height = cardHeight(choice);
    PixelFont.heading(
        frame,
        title,
        Widgets.CENTRE,
        Math.max(0, card(0, 1, 0, players, height).y() - 42),
        colour,
        Frame.WIDTH - 8);
    for (int player = 0; player < players; player++) {
      Choice<E>.Hand hand = choice.hands().get(player);
      int own = players == 1 ? colour : Widgets.playerColour(player);
      for (int i = 0; i < hand.offers().size(); i++) {
        Box card = card(i, hand.offers().size(), player, players, height);
        boolean lit = i == hand.cursor();
        drawCard(frame, hand.offers().get(i), card, lit ? own : Palette.SLATE, lit ? age : 0);
        if (lit) {
          frame.border(
              card.grown(3),
              hand.taken() ? Palette.GREEN : age / 20 % 2 == 0 ? Palette.YELLOW : Palette.WHITE);
        } else {
          frame.fillTranslucent(card, Palette.BLACK, hand.taken() ? 190 : 70);
        }
        if (i == 0 && players > 1) {
          PixelFont.left(frame, Widgets.playerName(player), card.x() + 7, card.y() + 4, own);
        }
      }
    }
    boolean waiting = choice.hands().stream().anyMatch(hand -> !hand.ready());
    int below = card(0, 1, players - 1, players, height).bottom() + 10;
    PixelFont.centred(
        frame,
        waiting
            ? tr("Let go of fire for a moment, and then choose.")
            : tr("Steer to choose, and fire or Enter takes it. It lasts the whole run."),
        Widgets.CENTRE,
        below,
        waiting ? Palette.YELLOW : Palette.SILVER);
    if (choice.ticksLeft() > 0 && choice.ticksLeft() <= COUNTDOWN_TICKS) {
      PixelFont.centred(
          frame,
          Integer.toString(Ticks.wholeSeconds(choice.ticksLeft())),
          Widgets.CENTRE,
          below + PixelFont.LINE,
          Palette.YELLOW);
    }
  }

  /**
   * The steering that moves a player's cursor to the card under a pointer, whose x is in world
   * units.
   */
  public static Controls steeringTo(Choice<?> choice, int player, double x) {
    Choice<?>.Hand hand = choice.hands().get(player);
    int offset = Frame.art(x) - centreX(hand.cursor(), hand.offers().size());
    int reach = (CARD_WIDTH + CARD_GAP) / 2;
    return Controls.steer(offset < -reach ? -1 : offset >= reach ? 1 : 0, 0, false);
  }

  private static int centreX(int index, int cards) {
    return Widgets.CENTRE + (2 * index + 1 - cards) * (CARD_WIDTH + CARD_GAP) / 2;
  }

  /** Higher cards grow upwards, since the games have words of their own below them. */
  private static Box card(int index, int cards, int player, int players, int height) {
    int bottom = (players == 1 ? 252 : 315) - (players - 1 - player) * (height + CARD_GAP);
    return new Box(centreX(index, cards) - CARD_WIDTH / 2, bottom - height, CARD_WIDTH, height);
  }

  /** With room for the longest text on offer. */
  private static <E extends Enum<E> & Upgrade> int cardHeight(Choice<E> choice) {
    int lines =
        choice.hands().stream()
            .flatMap(hand -> hand.offers().stream())
            .mapToInt(upgrade -> name(upgrade).size() + effect(upgrade).size())
            .max()
            .orElse(0);
    return 64 + Math.max(LEAST_LINES, lines) * PixelFont.LINE;
  }

  private static List<String> name(Upgrade upgrade) {
    return PixelFont.wrap(Widgets.capitals(upgrade.label().shown()), TEXT_ROOM);
  }

  private static List<String> effect(Upgrade upgrade) {
    return PixelFont.wrap(upgrade.effect(), TEXT_ROOM);
  }

  private static <E extends Enum<E> & Upgrade> void drawCard(
      Frame frame, E upgrade, Box card, int edge, int age) {
    Widgets.panel(frame, card, edge);
    Box plate = Box.around(card.centreX(), card.y() + 29, 44, 44);
    frame.fill(plate, Palette.DUSK);
    frame.border(plate, edge);
    frame.drawCentred(icon(upgrade).looped(age), plate.centreX(), plate.centreY());
    int below =
        PixelFont.centred(
            frame,
            name(upgrade),
            card.centreX(),
            card.y() + 54,
            upgrade.hasPrice() ? Palette.PINK : Palette.YELLOW);
    PixelFont.centred(frame, effect(upgrade), card.centreX(), below + 3, Palette.WHITE);
  }
}
