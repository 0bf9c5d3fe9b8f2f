package tricade.audio;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** An effect or a song: notes in the order they start. Times are in seconds. */
record Cue(List<Note> notes, double length) {
  /** Several pitches, in hertz, are played in quick turn as an arpeggio. */
  record Note(double start, double length, List<Double> pitches, Tone tone, double level) {
    /** The note with its echoes, if its tone has any. */
    List<Note> withEchoes(double delay) {
      return IntStream.range(0, tone.echo() > 0 ? 3 : 1)
          .mapToObj(
              i -> new Note(start + i * delay, length, pitches, tone, Math.pow(tone.echo(), i)))
          .toList();
    }
  }

  Cue {
    notes = notes.stream().sorted(Comparator.comparingDouble(Note::start)).toList();
  }
}
