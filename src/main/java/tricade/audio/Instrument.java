package tricade.audio;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tricade.core.Ids;

/**
 * A waveform with its envelope and effects. Times are in seconds; docs/assets.md has the rest.
 *
 * @param slide semitones per second
 * @param vibrato its depth in semitones
 * @param echo the level of an echo, relative to the note
 */
record Instrument(
    Wave wave,
    double volume,
    double pan,
    double attack,
    double decay,
    double sustain,
    double release,
    double slide,
    double vibrato,
    double echo) {
  /** Any faster rise or fall would be heard as a click. */
  private static final double MIN_RAMP = 0.002;

  /** The waveforms. A pulse's number is its duty cycle in percent. */
  enum Wave {
    PULSE12,
    PULSE25,
    PULSE50,
    TRIANGLE,
    NOISE
  }

  /** Reads a wave's name followed by {@code key=value} words. */
  static Instrument parse(List<String> words) {
    Map<String, Double> given = new HashMap<>();
    for (String word : words.subList(1, words.size())) {
      given.put(
          word.substring(0, word.indexOf('=')),
          Double.parseDouble(word.substring(word.indexOf('=') + 1)));
    }
    return new Instrument(
        Ids.parse(words.get(0), "wave", List.of(Wave.values())),
        given.getOrDefault("volume", 0.5),
        given.getOrDefault("pan", 0.0),
        Math.max(MIN_RAMP, given.getOrDefault("attack", 0.003)),
        Math.max(MIN_RAMP, given.getOrDefault("decay", 0.1)),
        given.getOrDefault("sustain", 1.0),
        Math.max(MIN_RAMP, given.getOrDefault("release", 0.03)),
        given.getOrDefault("slide", 0.0),
        given.getOrDefault("vibrato", 0.0),
        given.getOrDefault("echo", 0.0));
  }

  /** The level from 0 to 1 at that time after the start of a note of that length. */
  double envelope(double time, double length) {
    double heldFor = Math.min(time, length);
    double level =
        heldFor < attack
            ? heldFor / attack
            : Math.max(sustain, 1 - (1 - sustain) * (heldFor - attack) / decay);
    return level * Math.max(0, 1 - (time - heldFor) / release);
  }
}
