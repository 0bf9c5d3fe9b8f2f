package tricade.ui;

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
  private static final int CARD_WIDTH = 168;
  private static final int CARD_HEIGHT = 112;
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
    PixelFont.heading(frame, title, Widgets.CENTRE, card(0, 1, 0, players).y() - 42, colour);
    for (int player = 0; player < players; player++) {
      Choice<E>.Hand hand = choice.hands().get(player);
      int own = players == 1 ? colour : Widgets.playerColour(player);
      for (int i = 0; i < hand.offers().size(); i++) {
        Box card = card(i, hand.offers().size(), player, players);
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
          PixelFont.right(frame, (player + 1) + "UP", card.x() - 10, card.centreY() - 7, own);
        }
      }
    }
    boolean waiting = choice.hands().stream().anyMatch(hand -> !hand.ready());
    int below = card(0, 1, players - 1, players).bottom() + 10;
    PixelFont.centred(
        frame,
        waiting
            ? "Let go of fire for a moment, and then choose."
            : "Steer to choose, and fire or Enter takes it. It lasts the whole run.",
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
    Box card =
        card(hand.cursor(), hand.offers().size(), player, choice.hands().size())
            .grown(CARD_GAP / 2);
    return Controls.steer(
        Frame.art(x) < card.x() ? -1 : Frame.art(x) >= card.right() ? 1 : 0, 0, false);
  }

  private static Box card(int index, int cards, int player, int players) {
    return Box.around(
        Widgets.CENTRE + (2 * index + 1 - cards) * (CARD_WIDTH + CARD_GAP) / 2,
        196 + (2 * player + 1 - players) * (CARD_HEIGHT + CARD_GAP) / 2,
        CARD_WIDTH,
        CARD_HEIGHT);
  }

  private static <E extends Enum<E> & Upgrade> void drawCard(
      Frame frame, E upgrade, Box card, int edge, int age) {
    Widgets.panel(frame, card, edge);
    Box plate = Box.around(card.centreX(), card.y() + 29, 44, 44);
    frame.fill(plate, Palette.DUSK);
    frame.border(plate, edge);
    frame.drawCentred(icon(upgrade).looped(age), plate.centreX(), plate.centreY());
    PixelFont.centred(
        frame,
        Widgets.capitals(Ids.label(upgrade)),
        card.centreX(),
        card.y() + 54,
        upgrade.hasPrice() ? Palette.PINK : Palette.YELLOW);
    PixelFont.centred(
        frame,
        PixelFont.wrap(upgrade.effect(), card.width() - 14),
        card.centreX(),
        card.y() + 69,
        Palette.WHITE);
  }
}
