package tricade.audio;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tricade.core.Numbers;

/** A sound being played. Notes carry on past the end of a loop, so the repeat has no gap. */
final class Playback {
  private static final float FADE_PER_SAMPLE = 1 / (0.06f * Mixer.RATE);

  final Sound sound;
  private final boolean loops;
  private final double pan;
  private final double semitones;
  private final List<Voice> voices = new ArrayList<>();

  /** The repeats of the sound in progress: one's echoes can overlap the start of the next. */
  private final List<Pass> passes = new ArrayList<>(List.of(new Pass(0)));

  private float gain;

  private static final class Pass {
    long position;
    int nextNote;

    Pass(long position) {
      this.position = position;
    }
  }

  Playback(Sound sound, boolean loops, double pan, double semitones, float gain) {
    this.sound = sound;
    this.loops = loops;
    this.pan = pan;
    this.semitones = semitones;
    this.gain = gain;
  }

  boolean finished() {
    return !loops && passes.get(0).nextNote == sound.notes().size() && voices.isEmpty();
  }

  boolean faded() {
    return gain == 0;
  }

  /** Adds one block, fading towards the wanted gain. The scratch array must be as long as out. */
  void addTo(float[] out, float[] scratch, float wantedGain) {
    startNotes(out.length / 2);
    Arrays.fill(scratch, 0);
    voices.removeIf(voice -> voice.addTo(scratch));
    for (int i = 0; i < out.length; i += 2) {
      gain = (float) Numbers.approach(gain, wantedGain, FADE_PER_SAMPLE);
      out[i] += scratch[i] * gain;
      out[i + 1] += scratch[i + 1] * gain;
    }
  }

  private void startNotes(int frames) {
    long length = Math.round(sound.length() * Mixer.RATE);
    long latest = passes.get(passes.size() - 1).position;
    if (loops && latest + frames > length) {
      passes.removeIf(pass -> pass.nextNote == sound.notes().size());
      passes.add(new Pass(latest - length));
    }
    for (Pass pass : passes) {
      while (pass.nextNote < sound.notes().size()) {
        Sound.Note note = sound.notes().get(pass.nextNote);
        long delay = Math.round(note.start() * Mixer.RATE) - pass.position;
        if (delay >= frames) {
          break;
        }
        voices.add(new Voice(note, (int) delay, pan, semitones));
        pass.nextNote++;
      }
      pass.position += frames;
    }
  }
}
