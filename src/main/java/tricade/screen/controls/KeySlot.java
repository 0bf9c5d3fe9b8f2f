package tricade.screen.controls;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.stream.Stream;
import tricade.core.Action;
import tricade.core.Ids;
import tricade.input.PadKey;
import tricade.play.Game;

/**
 * Something that keys can be bound to. The id of a game's own action begins with the game and a
 * dot.
 *
 * @param isNew whether releases 1 and 2 lacked it, so that their players were free to use its keys
 */
public record KeySlot(String id, String label, List<Integer> defaults, boolean isNew) {
  public static final KeySlot PAUSE =
      new KeySlot("pause", "PAUSE", List.of(KeyEvent.VK_P, PadKey.START));
  public static final KeySlot REWIND =
      new KeySlot(
          "rewind", "REWIND", List.of(KeyEvent.VK_R, KeyEvent.VK_BACK_SPACE, PadKey.LEFT_SHOULDER));
  public static final KeySlot RETRY = new KeySlot("retry", "RETRY", List.of(KeyEvent.VK_F5), true);
  public static final KeySlot CONSOLE =
      new KeySlot("console", "CONSOLE", List.of(KeyEvent.VK_BACK_QUOTE));

  /** Those that all games and both players have in common. */
  public static final List<KeySlot> SHARED = List.of(REWIND, RETRY, PAUSE, CONSOLE);

  private static final String OF_FRIEND = ".friend";

  KeySlot(String id, String label, List<Integer> defaults) {
    this(id, label, defaults, false);
  }

  public static KeySlot of(Game game, Action action) {
    return new KeySlot(
        game.id() + "." + Ids.of(action),
        game.actionLabel(action),
        game.keys().keysOf(action),
        game.keys().added().contains(action));
  }

  /** The first player's actions in that game, and then the shared ones. */
  public static List<KeySlot> all(Game game) {
    return Stream.concat(
            game.keys().actions().stream().map(action -> of(game, action)), SHARED.stream())
        .toList();
  }

  public boolean isShared() {
    return SHARED.contains(this);
  }

  public boolean isOfFriend() {
    return id.endsWith(OF_FRIEND);
  }

  /** The same action of a second player. */
  KeySlot ofFriend(List<Integer> friendsDefaults) {
    return new KeySlot(id + OF_FRIEND, label, friendsDefaults);
  }

  /** Whether some game has both this and the slot of that id. */
  boolean meets(String otherId) {
    return isShared()
        || !otherId.contains(".")
        || otherId.startsWith(id.substring(0, id.indexOf('.') + 1));
  }
}
