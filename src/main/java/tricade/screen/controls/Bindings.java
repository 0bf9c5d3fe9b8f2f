package tricade.screen.controls;

import static tricade.language.Messages.trc;

import java.awt.event.KeyEvent;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tricade.core.Action;
import tricade.core.Controls;
import tricade.input.Device;
import tricade.input.Input;
import tricade.input.KeyPositions;
import tricade.input.KeyboardLayout;
import tricade.input.Keymap;
import tricade.input.PadKey;
import tricade.input.Pointer;
import tricade.input.Stroke;
import tricade.input.pad.PadFamily;
import tricade.play.Game;
import tricade.store.Settings;

/**
 * The keys and pad buttons of every action, for the first player and for a friend who joins. A
 * friend at the keyboard borrows keys that the first player can spare, and keeps off all others.
 */
public final class Bindings {
  /** These always do the same, so that no binding can lock a player out. */
  public static final Set<Integer> FIXED =
      Set.of(KeyEvent.VK_ESCAPE, KeyEvent.VK_F1, KeyEvent.VK_F3, KeyEvent.VK_F11);

  static final List<Action> MOVES = List.of(Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT);

  /**
   * A friend has the keys of one hand: for each action, the first that the first player can spare.
   */
  private static final Map<Action, List<Integer>> LEFT_HAND =
      Map.of(
          Action.LEFT, List.of(KeyEvent.VK_A),
          Action.RIGHT, List.of(KeyEvent.VK_D),
          Action.UP, List.of(KeyEvent.VK_W),
          Action.DOWN, List.of(KeyEvent.VK_S),
          Action.FIRE, List.of(KeyEvent.VK_F, KeyEvent.VK_E),
          Action.SPECIAL, List.of(KeyEvent.VK_G, KeyEvent.VK_Q),
          Action.FOCUS, List.of(KeyEvent.VK_SHIFT, KeyEvent.VK_C, KeyEvent.VK_V));

  private static final Map<Action, List<Integer>> RIGHT_HAND =
      Map.of(
          Action.LEFT, List.of(KeyEvent.VK_J),
          Action.RIGHT, List.of(KeyEvent.VK_L),
          Action.UP, List.of(KeyEvent.VK_I),
          Action.DOWN, List.of(KeyEvent.VK_K),
          Action.FIRE, List.of(KeyEvent.VK_H, KeyEvent.VK_O),
          Action.SPECIAL, List.of(KeyEvent.VK_U, KeyEvent.VK_Y),
          Action.FOCUS, List.of(KeyEvent.VK_N, KeyEvent.VK_M));

  /** By position; a letter's code is its capital. */
  private static final String LEFT_HALF = "QWERTASDFGZXCVB";

  private final Settings settings;
  private final KeyboardLayout layout;
  private final StoredKeys stored;
  private final Supplier<Optional<PadFamily>> pad;
  private final Map<KeySlot, List<Integer>> resolved = new HashMap<>();
  private final Map<Game, Map<Action, KeySlot>> friendsSlots = new HashMap<>();
  private int layoutChanges;
  private boolean padInUse;

  public Bindings(Settings settings, KeyboardLayout layout, Supplier<Optional<PadFamily>> pad) {
    this.settings = settings;
    this.layout = layout;
    this.pad = pad;
    stored = new StoredKeys(settings, layout);
  }

  public List<Integer> keys(KeySlot slot) {
    followLayout();
    return resolved.computeIfAbsent(slot, stored::of);
  }

  /** Until it is rebound, it has the first player's pad buttons. */
  public KeySlot friendsSlot(Game game, Action action) {
    followLayout();
    Map<Action, KeySlot> known =
        friendsSlots.computeIfAbsent(game, unused -> new EnumMap<>(Action.class));
    return known.computeIfAbsent(action, unused -> findFriendsSlot(game, action));
  }

  private KeySlot findFriendsSlot(Game game, Action action) {
    KeySlot first = KeySlot.of(game, action);
    // The keys change as a set, so that they stay within the reach of one player.
    List<Integer> keys = Objects.requireNonNull(friendsHand(game).get(action));
    int key =
        keys.stream().filter(each -> isFreeForFriend(game, each)).findFirst().orElse(keys.get(0));
    return first.ofFriend(
        Stream.concat(Stream.of(key), keys(first).stream().filter(PadKey::isPad)).toList());
  }

  /**
   * A friend at the keyboard does, unless the first player steers further left; one with any other
   * device sits to the right.
   */
  public boolean friendSitsLeft(Game game, Device friend) {
    return friend instanceof Device.Keys
        && (steersAtLeft(friendsKeymap(game, friend))
            || !steersAtLeft(keymap(game, Optional.of(friend))));
  }

  /** The first player's slots, the shared ones and the friend's. */
  public List<KeySlot> slotsOfBoth(Game game) {
    return Stream.concat(KeySlot.all(game).stream(), friendsSlots(game)).toList();
  }

  public void bind(KeySlot slot, List<Integer> keys) {
    stored.put(slot, keys);
    forget();
  }

  /** Returns what takes it back. */
  public Runnable reset(Game game) {
    Runnable undo = stored.restorer();
    slotsOfBoth(game).forEach(stored::remove);
    forget();
    return () -> {
      undo.run();
      forget();
    };
  }

  /** Whether the first player does without that key while a friend plays on the keyboard. */
  public boolean isLent(Game game, KeySlot slot, int key) {
    List<Integer> friends = friendsSlots(game).flatMap(other -> keys(other).stream()).toList();
    return !slot.isOfFriend()
        && !PadKey.isPad(key)
        && friends.contains(key)
        && canSpare(slot, key, friends);
  }

  /** The other slot of the game that acts on the same press, if any. */
  public Optional<KeySlot> clash(Game game, KeySlot slot, int key) {
    return slotsOfBoth(game).stream()
        .filter(other -> !other.equals(slot) && keys(other).contains(key))
        .filter(
            other ->
                other.isOfFriend() == slot.isOfFriend()
                    || other.isShared()
                    || slot.isShared()
                    || !(PadKey.isPad(key) || isLent(game, slot, key) || isLent(game, other, key)))
        .findFirst();
  }

  /** The first player's, beside a friend with that device if there is one. */
  public Keymap keymap(Game game, Optional<Device> friend) {
    boolean lends = friend.filter(Device.Keys.class::isInstance).isPresent();
    return keymap(
        game,
        action -> {
          KeySlot slot = KeySlot.of(game, action);
          return keys(slot).stream().filter(key -> !lends || !isLent(game, slot, key)).toList();
        });
  }

  public Keymap friendsKeymap(Game game, Device device) {
    return keymap(
        game,
        action ->
            keys(friendsSlot(game, action)).stream()
                .filter(key -> PadKey.isPad(key) != (device instanceof Device.Keys))
                .toList());
  }

  public Controls controls(Keymap keymap, Input input) {
    return keymap.controls(
        input.tuned(settings.mouseSensitivity / 100.0, settings.deadZone / 100.0));
  }

  /** All that either player may be pressing as play is broken off. */
  public Set<Integer> playKeys(Game game, String mode) {
    Set<KeySlot> unused =
        game.info(mode).unused().stream()
            .flatMap(action -> Stream.of(KeySlot.of(game, action), friendsSlot(game, action)))
            .collect(Collectors.toSet());
    return slotsOfBoth(game).stream()
        .filter(slot -> !unused.contains(slot))
        .filter(slot -> !slot.isShared() || slot.equals(KeySlot.REWIND))
        .flatMap(slot -> keys(slot).stream())
        .collect(Collectors.toSet());
  }

  public boolean holdsRewind(Game game, Input input) {
    return rewindKeys(game, input::holdsAny);
  }

  public boolean pressesRewind(Game game, Input input) {
    return rewindKeys(game, input::pressedAny);
  }

  /** Not a key that does something else too, as it could before there was a rewind. */
  private boolean rewindKeys(Game game, Predicate<List<Integer>> used) {
    return keys(KeySlot.REWIND).stream()
        .anyMatch(key -> used.test(List.of(key)) && clash(game, KeySlot.REWIND, key).isEmpty());
  }

  public boolean asksForRetry(Input input) {
    return input.pressedAny(keys(KeySlot.RETRY));
  }

  public boolean togglesPause(Input input) {
    return input.pressed(KeyEvent.VK_ESCAPE) || input.pressedAny(keys(KeySlot.PAUSE));
  }

  public boolean togglesConsole(Input input) {
    return input.pressed(KeyEvent.VK_F1) || input.pressedAny(keys(KeySlot.CONSOLE));
  }

  /** The pointer as a ship follows it. A low sensitivity would put the edges out of reach. */
  public Pointer shipPointer(Input input) {
    return settings.mouseSensitivity <= 100 || input.pointer().equals(Pointer.AWAY)
        ? input.pointer()
        : input.tuned(settings.mouseSensitivity / 100.0, 0).pointer();
  }

  public boolean padIsThere() {
    return pad.get().isPresent();
  }

  /** Is shown all input, to know whether a pad was the last thing used. */
  public void follow(Input input) {
    padInUse &= !input.pointer().clicked();
    for (Stroke stroke : input.strokes()) {
      padInUse = stroke instanceof Stroke.Key key && PadKey.isPad(key.code());
    }
  }

  public boolean padInUse() {
    return padInUse;
  }

  /** What is printed on that key, or on that button of the pad in use. */
  public String label(int key) {
    return layout.label(key).orElseGet(() -> pad.get().orElse(PadFamily.OTHER).label(key));
  }

  /**
   * The keyboard's keys among those, or the pad's. The keypad's only repeat the arrows, and are
   * named if there are no others.
   */
  public String describe(List<Integer> keys, boolean onPad) {
    List<Integer> own = keys.stream().filter(key -> PadKey.isPad(key) == onPad).toList();
    boolean keypadAlone = own.stream().allMatch(KeyPositions::isOfKeypad);
    boolean bothShifts = own.contains(KeyEvent.VK_SHIFT) && own.contains(KeyPositions.RIGHT_SHIFT);
    return own.stream()
        .filter(key -> keypadAlone || !KeyPositions.isOfKeypad(key))
        .filter(key -> !bothShifts || key != KeyPositions.RIGHT_SHIFT)
        .map(key -> bothShifts && key == KeyEvent.VK_SHIFT ? trc("key", "SHIFT") : label(key))
        .collect(Collectors.joining("/"));
  }

  /**
   * Fills in {@code {confirm}} and {@code {back}}: the key, and the pad's button while there is a
   * pad.
   */
  public String prompt(String text) {
    return text.replace("{confirm}", eitherOf(KeyEvent.VK_ENTER, PadKey.SOUTH))
        .replace("{back}", eitherOf(KeyEvent.VK_ESCAPE, PadKey.EAST));
  }

  /** The same where room is short: only for the device in use. */
  public String briefPrompt(String text) {
    return text.replace("{confirm}", label(padInUse ? PadKey.SOUTH : KeyEvent.VK_ENTER))
        .replace("{back}", label(padInUse ? PadKey.EAST : KeyEvent.VK_ESCAPE));
  }

  private String eitherOf(int key, int padButton) {
    return label(key) + (padIsThere() ? " / " + label(padButton) : "");
  }

  private void followLayout() {
    if (layoutChanges != layout.changes()) {
      layoutChanges = layout.changes();
      forget();
    }
  }

  private void forget() {
    resolved.clear();
    friendsSlots.clear();
  }

  private static boolean steersAtLeft(Keymap keys) {
    return keys.keysOf(Action.LEFT).stream().limit(1).anyMatch(key -> LEFT_HALF.indexOf(key) >= 0);
  }

  private Map<Action, List<Integer>> friendsHand(Game game) {
    return Stream.of(LEFT_HAND, RIGHT_HAND)
        .filter(
            hand ->
                game.keys().actions().stream()
                    .filter(MOVES::contains)
                    .flatMap(move -> Objects.requireNonNull(hand.get(move)).stream())
                    .allMatch(key -> isFreeForFriend(game, key)))
        .findFirst()
        .orElse(LEFT_HAND);
  }

  private boolean isFreeForFriend(Game game, int key) {
    List<Integer> usual = LEFT_HAND.values().stream().map(keys -> keys.get(0)).toList();
    return KeySlot.all(game).stream()
        .allMatch(slot -> !keys(slot).contains(key) || canSpare(slot, key, usual));
  }

  private Stream<KeySlot> friendsSlots(Game game) {
    return game.keys().actions().stream().map(action -> friendsSlot(game, action));
  }

  /** A key that the player never chose, of an action that has another which every keyboard has. */
  private boolean canSpare(KeySlot slot, int key, List<Integer> wanted) {
    return !slot.isShared()
        && slot.defaults().contains(key)
        && keys(slot).stream()
            .anyMatch(
                other ->
                    other != key
                        && !wanted.contains(other)
                        && !PadKey.isPad(other)
                        && !KeyPositions.isOfKeypad(other));
  }

  private static Keymap keymap(Game game, Function<Action, List<Integer>> keys) {
    return new Keymap(
        game.keys().actions().stream().collect(Collectors.toMap(action -> action, keys)));
  }
}
