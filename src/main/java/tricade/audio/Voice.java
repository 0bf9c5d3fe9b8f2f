package tricade.audio;

import tricade.core.Numbers;

/** Generates the samples of one playing note. */
final class Voice {
  /** Pitch and envelope are computed once per this many samples; the level is interpolated. */
  private static final int CONTROL_INTERVAL = 32;

  private static final double VIBRATO_HERTZ = 6;
  private static final double ARPEGGIO_SECONDS = 1.0 / 30;

  private final Sound.Note note;
  private final double semitones;
  private final float left;
  private final float right;

  /** Samples since the start; negative while that is still to come. */
  private int age;

  private float phase;
  private int noise = 0x2F6E2B1;

  Voice(Sound.Note note, int delay, double pan, double semitones) {
    this.note = note;
    this.semitones = semitones;
    age = -delay;
    // Equal power: as loud at the side as in the middle.
    double angle = (Numbers.clamp(pan + note.instrument().pan(), -1, 1) + 1) * Math.PI / 4;
    left = (float) (Math.cos(angle) * note.instrument().volume() * note.level());
    right = (float) (Math.sin(angle) * note.instrument().volume() * note.level());
  }

  /** Adds to interleaved stereo samples, and says whether the note is over. */
  boolean addTo(float[] out) {
    int frames = out.length / 2;
    int frame = Math.min(frames, Math.max(0, -age));
    age += frame;
    while (frame < frames) {
      int count = Math.min(CONTROL_INTERVAL, frames - frame);
      double time = (double) age / Mixer.RATE;
      double level = note.instrument().envelope(time, note.length());
      double levelStep =
          (note.instrument().envelope(time + (double) count / Mixer.RATE, note.length()) - level)
              / count;
      float step = (float) Math.min(0.45, hertz(time) / Mixer.RATE);
      for (int i = 0; i < count; i++, frame++) {
        float sample = next(step) * (float) (level + i * levelStep);
        out[2 * frame] += sample * left;
        out[2 * frame + 1] += sample * right;
      }
      age += count;
    }
    return age > (note.length() + note.instrument().release()) * Mixer.RATE;
  }

  private double hertz(double time) {
    Instrument instrument = note.instrument();
    double bend =
        semitones
            + instrument.slide() * time
            + (instrument.vibrato() == 0
                ? 0
                : instrument.vibrato() * Math.sin(2 * Math.PI * VIBRATO_HERTZ * time));
    double pitch = note.pitches().get((int) (time / ARPEGGIO_SECONDS) % note.pitches().size());
    return bend == 0 ? pitch : pitch * Math.pow(2, bend / 12);
  }

  private float next(float step) {
    phase += step;
    if (phase >= 1) {
      phase -= 1;
      noise = noise * 1664525 + 1013904223;
    }
    return switch (note.instrument().wave()) {
      case PULSE12 -> pulse(0.125f, step);
      case PULSE25 -> pulse(0.25f, step);
      case PULSE50 -> pulse(0.5f, step);
      case TRIANGLE -> 4 * Math.abs(phase - 0.5f) - 1;
      case NOISE -> noise * 0x1.0p-31f;
    };
  }

  /** Centred on zero, and with its two edges rounded so that high notes do not alias. */
  private float pulse(float duty, float step) {
    float square = (phase < duty ? 1 : -1) + 1 - 2 * duty;
    return 0.7f
        * (square
            + polyBlep(phase, step)
            - polyBlep(phase < duty ? phase - duty + 1 : phase - duty, step));
  }

  /** The polynomial band-limited step (PolyBLEP): the correction that rounds one edge. */
  private static float polyBlep(float sinceEdge, float step) {
    float near =
        sinceEdge < step
            ? 1 - sinceEdge / step
            : sinceEdge > 1 - step ? 1 - (1 - sinceEdge) / step : 0;
    return sinceEdge < step ? -near * near : near * near;
  }
}
