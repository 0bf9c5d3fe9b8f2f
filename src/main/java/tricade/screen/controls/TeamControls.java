package tricade.screen.controls;

import static tricade.language.Messages.tr;
import static tricade.language.Messages.trc;

import java.awt.event.KeyEvent;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tricade.core.Action;
import tricade.gfx.PixelFont;
import tricade.input.Device;
import tricade.input.Keymap;
import tricade.input.PadKey;
import tricade.play.Game;
import tricade.ui.Widgets;

/** What the two players of a game play with, in words. */
public record TeamControls(Bindings bindings, Game game, Device friend, int friendsSide) {

  /** Of the player on that side, from 0 for the left; only with what the mode has. */
  public String describe(int side, Predicate<Action> inMode) {
    return describe(side, inMode, true);
  }

  /** The same without the names of the actions, where there is no room for them. */
  public String describeBriefly(int side, Predicate<Action> inMode) {
    return describe(side, inMode, false);
  }

  /** Both players', as fully as that width allows. */
  public String inOneLine(Predicate<Action> inMode, int width) {
    String full = both(inMode, true);
    return PixelFont.width(full) <= width ? full : PixelFont.fit(both(inMode, false), width);
  }

  private String both(Predicate<Action> inMode, boolean named) {
    return IntStream.range(0, 2)
        .mapToObj(side -> tr("%1$s: %2$s", Widgets.playerName(side), describe(side, inMode, named)))
        .collect(Collectors.joining(" • "));
  }

  private String describe(int side, Predicate<Action> inMode, boolean named) {
    if (side == friendsSide && friend instanceof Device.Gamepad pad) {
      return pad.id();
    } else if (side == friendsSide && friend instanceof Device.Mouse) {
      // Translators: what a player steers with.
      return tr("the mouse");
    }
    Keymap keys =
        side == friendsSide
            ? bindings.friendsKeymap(game, friend)
            : bindings.keymap(game, Optional.of(friend));
    String moves =
        Bindings.MOVES.stream()
            .filter(keys.actions()::contains)
            .filter(inMode)
            .map(action -> firstKey(keys, action))
            .collect(Collectors.joining(" "));
    return Stream.concat(
            Stream.of(moves),
            keys.actions().stream()
                .filter(action -> !Bindings.MOVES.contains(action) && inMode.test(action))
                .map(
                    action ->
                        !named
                            ? firstKey(keys, action)
                            : trc(
                                "action and key",
                                // Translators: an action and its key, as in FIRE: SPACE.
                                "%1$s: %2$s",
                                game.actionLabel(action),
                                firstKey(keys, action))))
        .collect(Collectors.joining(", "));
  }

  /** Space is the key that people know for fire, wherever it stands in the list. */
  private String firstKey(Keymap keys, Action action) {
    return keys.keysOf(action).stream()
        .filter(key -> !PadKey.isPad(key))
        .min(Comparator.comparing(key -> key != KeyEvent.VK_SPACE))
        .map(bindings::label)
        .orElse("-");
  }
}
