package tricade.audio;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import tricade.core.Resources;

/** Reads the effects in {@code resources/sounds} and the songs in {@code resources/music}. */
final class SoundFiles {
  private static final double EFFECT_ECHO = 0.06;
  private static final int SONG_ECHO_STEPS = 3;
  private static final Map<String, Map<String, Sound>> BANKS = new ConcurrentHashMap<>();
  private static final Map<String, Sound> SONGS = new ConcurrentHashMap<>();

  private SoundFiles() {}

  static Sound effect(String bank, String name) {
    return requireNonNull(
        BANKS.computeIfAbsent(bank, SoundFiles::readBank).get(name),
        () -> bank + ".sounds lacks " + name);
  }

  static Sound song(String name) {
    return SONGS.computeIfAbsent(name, SoundFiles::readSong);
  }

  private static Map<String, Sound> readBank(String bank) {
    Map<String, Sound> effects = new HashMap<>();
    List<Sound.Note> notes = new ArrayList<>();
    String name = "";
    for (String line : Resources.entries("sounds/" + bank + ".sounds")) {
      List<String> words = words(line);
      if (words.get(0).equals("sound")) {
        name = words.get(1);
        notes.clear();
      } else {
        notes.addAll(
            new Sound.Note(
                    Double.parseDouble(words.get(0)),
                    Double.parseDouble(words.get(1)),
                    List.of(Double.parseDouble(words.get(2))),
                    Instrument.parse(words.subList(3, words.size())),
                    1)
                .withEchoes(EFFECT_ECHO));
        effects.put(name, new Sound(notes, 0));
      }
    }
    return effects;
  }

  private static Sound readSong(String name) {
    Map<String, Instrument> instruments = new HashMap<>();
    Map<String, Map<String, List<String>>> patterns = new HashMap<>();
    Map<String, List<String>> pattern = new LinkedHashMap<>();
    List<String> order = List.of();
    double step = 0;
    for (String line : Resources.entries("music/" + name + ".song")) {
      List<String> words = words(line);
      List<String> rest = words.subList(1, words.size());
      switch (words.get(0)) {
        case "tempo" -> step = 60 / Double.parseDouble(rest.get(0)) / 4;
        case "voice" ->
            instruments.put(rest.get(0), Instrument.parse(rest.subList(1, rest.size())));
        case "pattern" ->
            pattern = patterns.computeIfAbsent(rest.get(0), key -> new LinkedHashMap<>());
        case "order" -> order = rest;
        default -> pattern.computeIfAbsent(words.get(0), key -> new ArrayList<>()).addAll(rest);
      }
    }
    return arrange(
        order.stream().map(part -> requireNonNull(patterns.get(part), part)).toList(),
        instruments,
        step);
  }

  private static Sound arrange(
      List<Map<String, List<String>>> patterns, Map<String, Instrument> instruments, double step) {
    List<Sound.Note> notes = new ArrayList<>();
    int first = 0;
    for (Map<String, List<String>> pattern : patterns) {
      int steps = pattern.values().stream().mapToInt(List::size).max().orElse(0);
      for (Map.Entry<String, List<String>> part : pattern.entrySet()) {
        List<String> tokens = part.getValue();
        Instrument instrument = requireNonNull(instruments.get(part.getKey()), part.getKey());
        int end = steps;
        for (int i = steps - 1; i >= 0; i--) {
          String token = tokens.get(i % tokens.size());
          if (Character.isLetter(token.charAt(0))) {
            notes.addAll(
                new Sound.Note((first + i) * step, (end - i) * step, pitches(token), instrument, 1)
                    .withEchoes(SONG_ECHO_STEPS * step));
          }
          end = token.equals("-") ? end : i;
        }
      }
      first += steps;
    }
    return new Sound(notes, first * step);
  }

  private static List<Double> pitches(String token) {
    List<Double> pitches = new ArrayList<>();
    for (String note : token.split("\\+", -1)) {
      int semitone =
          "C D EF G A B".indexOf(note.charAt(0))
              + (note.charAt(1) == '#' ? 1 : note.charAt(1) == 'b' ? -1 : 0);
      pitches.add(
          440 * Math.pow(2, (semitone - 9) / 12.0 + (note.charAt(note.length() - 1) - '4')));
    }
    return pitches;
  }

  private static List<String> words(String line) {
    return Arrays.stream(line.split(" ", -1))
        .filter(word -> !word.isEmpty() && !word.equals("|"))
        .toList();
  }
}
