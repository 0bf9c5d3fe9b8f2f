package tricade.screen.controls;

import static tricade.language.Messages.trc;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tricade.core.Action;
import tricade.core.Ids;
import tricade.input.PadKey;
import tricade.play.Game;

/**
 * Something that keys can be bound to. The id of a game's own action begins with the game and a
 * dot.
 *
 * @param action null for one that all games share
 * @param isNew whether releases 1 and 2 lacked it, so that their players were free to use its keys
 */
public record KeySlot(String id, @Nullable Action action, List<Integer> defaults, boolean isNew) {
  public static final KeySlot PAUSE =
      new KeySlot("pause", null, List.of(KeyEvent.VK_P, PadKey.START));
  public static final KeySlot REWIND =
      new KeySlot(
          "rewind", null, List.of(KeyEvent.VK_R, KeyEvent.VK_BACK_SPACE, PadKey.LEFT_SHOULDER));
  public static final KeySlot RETRY = new KeySlot("retry", null, List.of(KeyEvent.VK_F5), true);
  public static final KeySlot CONSOLE =
      new KeySlot("console", null, List.of(KeyEvent.VK_BACK_QUOTE));

  /** Those that all games and both players have in common. */
  public static final List<KeySlot> SHARED = List.of(REWIND, RETRY, PAUSE, CONSOLE);

  private static final String OF_FRIEND = ".friend";

  KeySlot(String id, @Nullable Action action, List<Integer> defaults) {
    this(id, action, defaults, false);
  }

  public static KeySlot of(Game game, Action action) {
    return new KeySlot(
        game.id() + "." + Ids.of(action),
        action,
        game.keys().keysOf(action),
        game.keys().added().contains(action));
  }

  /** The first player's actions in that game, and then the shared ones. */
  public static List<KeySlot> all(Game game) {
    return Stream.concat(
            game.keys().actions().stream().map(action -> of(game, action)), SHARED.stream())
        .toList();
  }

  /** What it does in that game, in the player's language. */
  public String label(Game game) {
    if (action != null) {
      return game.actionLabel(action);
    }
    return switch (id) {
      case "rewind" -> trc("control", "REWIND");
      case "retry" -> trc("control", "RETRY");
      case "pause" -> trc("control", "PAUSE");
      default -> trc("control", "CONSOLE");
    };
  }

  public boolean isShared() {
    return SHARED.contains(this);
  }

  public boolean isOfFriend() {
    return id.endsWith(OF_FRIEND);
  }

  /** The same action of a second player. */
  KeySlot ofFriend(List<Integer> friendsDefaults) {
    return new KeySlot(id + OF_FRIEND, action, friendsDefaults);
  }

  /** Whether some game has both this and the slot of that id. */
  boolean meets(String otherId) {
    return isShared()
        || !otherId.contains(".")
        || otherId.startsWith(id.substring(0, id.indexOf('.') + 1));
  }
}
