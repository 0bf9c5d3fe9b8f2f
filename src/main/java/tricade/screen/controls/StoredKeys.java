package tricade.screen.controls;

import java.awt.event.KeyEvent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tricade.input.KeyNames;
import tricade.input.KeyPositions;
import tricade.input.KeyboardLayout;
import tricade.input.PadKey;
import tricade.store.Settings;

/**
 * The keys of each slot, as positions. Releases 1 and 2 stored the letter that a key gave, and what
 * they stored still goes by the letter.
 */
record StoredKeys(Settings settings, KeyboardLayout layout) {
  List<Integer> of(KeySlot slot) {
    List<String> positions = settings.keys.get(slot.id());
    if (positions != null) {
      return codes(positions).toList();
    } else if (settings.bindings.containsKey(slot.id())) {
      return byLetter(slot.id());
    } else if (slot.equals(KeySlot.CONSOLE)) {
      // Other layouts have a letter or an accent there, which names need.
      return KeyPositions.withCode(KeyEvent.VK_BACK_QUOTE, layout).equals(slot.defaults())
          ? slot.defaults()
          : List.of();
    }
    return slot.isOfFriend()
        ? slot.defaults()
        : slot.defaults().stream()
            .flatMap(
                key -> wasFreeAndIsTaken(slot, key) ? keyOfItsLetter(slot, key) : Stream.of(key))
            .toList();
  }

  /** The key that did this in an older release, unless that is taken too. */
  private Stream<Integer> keyOfItsLetter(KeySlot slot, int key) {
    return slot.isNew() || KeyPositions.isOfKeypad(key)
        ? Stream.empty()
        : KeyPositions.withCode(key, layout).stream().filter(other -> !isTaken(slot, other));
  }

  void put(KeySlot slot, List<Integer> keys) {
    settings.keys.put(slot.id(), keys.stream().distinct().map(KeyNames::id).toList());
    settings.bindings.remove(slot.id());
  }

  /** What brings all keys back as they are now. */
  Runnable restorer() {
    Map<String, List<String>> keys = new HashMap<>(settings.keys);
    Map<String, List<String>> byLetter = new HashMap<>(settings.bindings);
    return () -> {
      settings.keys.clear();
      settings.keys.putAll(keys);
      settings.bindings.clear();
      settings.bindings.putAll(byLetter);
    };
  }

  void remove(KeySlot slot) {
    settings.keys.remove(slot.id());
    settings.bindings.remove(slot.id());
  }

  /**
   * A key that an older release had no use for, and that the player gave to something else then.
   */
  private boolean wasFreeAndIsTaken(KeySlot slot, int key) {
    boolean wasFree =
        slot.isNew()
            || KeyPositions.isOfKeypad(key)
            || !(PadKey.isPad(key) || KeyPositions.withCode(key, layout).contains(key));
    return wasFree && isTaken(slot, key);
  }

  private boolean isTaken(KeySlot slot, int key) {
    return settings.bindings.keySet().stream()
        .anyMatch(id -> slot.meets(id) && byLetter(id).contains(key));
  }

  private List<Integer> byLetter(String id) {
    return codes(settings.bindings.getOrDefault(id, List.of()))
        .flatMap(
            code ->
                PadKey.isPad(code) ? Stream.of(code) : KeyPositions.withCode(code, layout).stream())
        .distinct()
        .toList();
  }

  private static Stream<Integer> codes(List<String> names) {
    return names.stream().flatMapToInt(name -> KeyNames.parse(name).stream()).boxed();
  }
}
