package tricade.audio;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A sound effect or a song: notes in the order they start. Times are in seconds. */
record Sound(List<Note> notes, double length) {
  /** Pitches are in hertz. If there are several, they alternate quickly, as an arpeggio. */
  record Note(
      double start, double length, List<Double> pitches, Instrument instrument, double level) {
    /** The note with its echoes, if its instrument has any. */
    List<Note> withEchoes(double delay) {
      return IntStream.range(0, instrument.echo() > 0 ? 3 : 1)
          .mapToObj(
              i ->
                  new Note(
                      start + i * delay,
                      length,
                      pitches,
                      instrument,
                      Math.pow(instrument.echo(), i)))
          .toList();
    }
  }

  Sound {
    notes = notes.stream().sorted(Comparator.comparingDouble(Note::start)).toList();
  }
}
