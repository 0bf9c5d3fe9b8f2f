package tricade.screen;

import static java.util.stream.Collectors.joining;

import java.awt.event.KeyEvent;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tricade.core.Action;
import tricade.core.Controls;
import tricade.core.Ids;
import tricade.input.Input;
import tricade.input.KeyNames;
import tricade.input.Keymap;
import tricade.input.PadFamily;
import tricade.input.PadKey;
import tricade.input.Pointer;
import tricade.play.Game;
import tricade.store.Settings;

/** The keys and pad buttons of every action: the defaults, with the player's changes over them. */
public final class Bindings {
  /** Something that keys can be bound to. */
  public record Slot(String id, String label, List<Integer> defaults) {}

  public static final Slot PAUSE = new Slot("pause", "PAUSE", List.of(KeyEvent.VK_P, PadKey.START));
  public static final Slot REWIND =
      new Slot(
          "rewind", "REWIND", List.of(KeyEvent.VK_R, KeyEvent.VK_BACK_SPACE, PadKey.LEFT_SHOULDER));
  static final Slot CONSOLE = new Slot("console", "CONSOLE", List.of(KeyEvent.VK_BACK_QUOTE));

  /** These always do the same, so that no binding can lock a player out. */
  public static final Set<Integer> FIXED =
      Set.of(KeyEvent.VK_ESCAPE, KeyEvent.VK_F1, KeyEvent.VK_F3, KeyEvent.VK_F11);

  private final Settings settings;
  private final Supplier<Optional<PadFamily>> pad;
  private final Map<String, List<Integer>> parsed = new HashMap<>();
  private final Map<Game, Keymap> keymaps = new HashMap<>();

  public Bindings(Settings settings, Supplier<Optional<PadFamily>> pad) {
    this.pad = pad;
    this.settings = settings;
  }

  /** All that can be pressed during that game. */
  public static List<Slot> slots(Game game) {
    return Stream.concat(
            game.keys().actions().stream().map(action -> slot(game, action)),
            Stream.of(REWIND, PAUSE, CONSOLE))
        .toList();
  }

  public List<Integer> keys(Slot slot) {
    List<String> ids = settings.bindings.get(slot.id());
    return ids == null
        ? slot.defaults()
        : parsed.computeIfAbsent(
            slot.id(),
            id ->
                ids.stream().flatMapToInt(name -> KeyNames.parse(name).stream()).boxed().toList());
  }

  public void bind(Slot slot, List<Integer> keys) {
    settings.bindings.put(slot.id(), keys.stream().distinct().map(KeyNames::id).toList());
    forget();
  }

  public void reset(Game game) {
    slots(game).forEach(slot -> settings.bindings.remove(slot.id()));
    forget();
  }

  /** The other action of the game that has the same key, if any. */
  public Optional<Slot> clash(Game game, Slot slot, int key) {
    return slots(game).stream()
        .filter(other -> !other.equals(slot) && keys(other).contains(key))
        .findFirst();
  }

  /** A slot's keyboard keys, or its pad buttons, as a player reads them. */
  public String describe(Slot slot, boolean onPad) {
    return describe(slot, key -> PadKey.isPad(key) == onPad);
  }

  String describe(Slot slot, Predicate<Integer> shown) {
    return keys(slot).stream().filter(shown).map(this::label).collect(joining(" "));
  }

  public Controls controls(Game game, Input input) {
    return controls(keymaps.computeIfAbsent(game, this::keymap), input);
  }

  public Controls controls(Keymap keymap, Input input) {
    return keymap.controls(
        input.tuned(settings.mouseSensitivity / 100.0, settings.deadZone / 100.0));
  }

  /**
   * Unless the player has given that key to one of the game's actions, as they could before there
   * was a rewind.
   */
  public boolean holdsRewind(Game game, Input input) {
    return keys(REWIND).stream()
        .anyMatch(key -> input.holdsAny(List.of(key)) && clash(game, REWIND, key).isEmpty());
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

  /** A key's name; a pad's button is called what is printed on the pad in use. */
  public String label(int key) {
    return pad.get().orElse(PadFamily.OTHER).label(key);
  }

  /**
   * Fills in {@code {confirm}} and {@code {back}}: the key, and the pad's button while there is a
   * pad.
   */
  public String prompt(String text) {
    return text.replace("{confirm}", "ENTER" + (padIsThere() ? " / " + label(PadKey.SOUTH) : ""))
        .replace("{back}", "ESC" + (padIsThere() ? " / " + label(PadKey.EAST) : ""));
  }

  public boolean togglesPause(Input input) {
    return input.pressed(KeyEvent.VK_ESCAPE) || input.pressedAny(keys(PAUSE));
  }

  public boolean togglesConsole(Input input) {
    return input.pressed(KeyEvent.VK_F1) || input.pressedAny(keys(CONSOLE));
  }

  private Keymap keymap(Game game) {
    Map<Action, List<Integer>> keys = new EnumMap<>(Action.class);
    game.keys().actions().forEach(action -> keys.put(action, keys(slot(game, action))));
    return new Keymap(keys);
  }

  private void forget() {
    parsed.clear();
    keymaps.clear();
  }

  private static Slot slot(Game game, Action action) {
    return new Slot(
        game.id() + "." + Ids.of(action), game.actionLabel(action), game.keys().keysOf(action));
  }
}
