package tricade.audio;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Mixes effects and music. Any thread may request a sound without blocking; one thread renders.
 * Requests carry only names, so sound files are read on the rendering thread too.
 */
public final class Mixer {
  public static final int RATE = 44_100;

  /** Stereo samples in one block: 5.8 ms. */
  public static final int BLOCK = 256;

  private static final int MAX_EFFECTS = 32;
  private static final long TOO_LATE_NANOS = 150_000_000;
  private static final float MUSIC_LEVEL = 0.8f;
  private static final float CEILING = 0.8f;

  private record Request(
      String bank, String name, double pan, double semitones, long requestedAt) {}

  private final LongSupplier clock;
  private final BlockingQueue<Request> requests = new ArrayBlockingQueue<>(2 * MAX_EFFECTS);
  private final AtomicReference<String> nextJingle = new AtomicReference<>("");
  private final Semaphore wakeUps = new Semaphore(0);
  private final List<Playback> effects = new ArrayList<>();
  private final List<Playback> fading = new ArrayList<>();
  private final float[] sum = new float[2 * BLOCK];
  private final float[] scratch = new float[2 * BLOCK];
  private volatile String wantedSong = "";
  private volatile boolean paused;
  private volatile boolean mono;
  private volatile float musicVolume = 1;
  private volatile float effectsVolume = 1;
  private String songName = "";
  private @Nullable Playback song;
  private @Nullable Playback jingle;
  private float limiterGain = 1;

  /** The clock gives nanoseconds. */
  public Mixer(LongSupplier clock) {
    this.clock = clock;
  }

  /** The pan runs from -1 (left) to 1. */
  public void play(String bank, String name, double pan, double semitones) {
    if (requests.offer(new Request(bank, name, pan, semitones, clock.getAsLong()))) {
      wakeUp();
    }
  }

  /** Loops a song, or none if the name is empty. A paused song resumes where it stopped. */
  public void music(String name, boolean pause) {
    if (!name.equals(wantedSong) || pause != paused) {
      wantedSong = name;
      paused = pause;
      wakeUp();
    }
  }

  /** Plays a song once, pausing the looped music meanwhile. */
  public void jingle(String name) {
    nextJingle.set(name);
    wakeUp();
  }

  /** Slider positions from 0 to 1. They are squared, which is closer to how loudness is heard. */
  public void volumes(double music, double effect) {
    musicVolume = (float) (music * music);
    effectsVolume = (float) (effect * effect);
    wakeUp();
  }

  public void mono(boolean on) {
    mono = on;
  }

  /** Fills a block with 16-bit little-endian stereo, and says whether anything sounded. */
  public boolean render(byte[] block) {
    Arrays.fill(sum, 0);
    startEffects();
    effects.forEach(effect -> effect.addTo(sum, scratch, effectsVolume));
    effects.removeIf(Playback::finished);
    addMusic();
    for (int i = 0; mono && i < sum.length; i += 2) {
      sum[i] = (sum[i] + sum[i + 1]) / 2;
      sum[i + 1] = sum[i];
    }
    return limitInto(block);
  }

  /** Blocks until {@link #wakeUp} is called, as it is on every request. */
  void awaitRequest() {
    wakeUps.acquireUninterruptibly();
  }

  void wakeUp() {
    if (wakeUps.availablePermits() == 0) {
      wakeUps.release();
    }
  }

  private void startEffects() {
    Set<String> started = new HashSet<>();
    for (Request request = requests.poll(); request != null; request = requests.poll()) {
      // Duplicates in one block play once: ten bricks broken together would only be louder.
      if (clock.getAsLong() - request.requestedAt() < TOO_LATE_NANOS
          && started.add(request.name())) {
        effects.add(
            new Playback(
                SoundFiles.effect(request.bank(), request.name()),
                false,
                request.pan(),
                request.semitones(),
                effectsVolume));
      }
    }
    while (effects.size() > MAX_EFFECTS) {
      fading.add(effects.remove(0));
    }
  }

  private void addMusic() {
    float level = musicVolume * MUSIC_LEVEL;
    String wanted = wantedSong;
    if (!wanted.equals(songName)) {
      songName = wanted;
      fadeOut(song);
      song = wanted.isEmpty() ? null : new Playback(SoundFiles.song(wanted), true, 0, 0, 0);
    }
    String jingleName = nextJingle.getAndSet("");
    if (!jingleName.isEmpty()) {
      fadeOut(jingle);
      jingle = new Playback(SoundFiles.song(jingleName), false, 0, 0, level);
    }
    boolean songSilenced = paused || jingle != null || level == 0;
    if (song != null && !(songSilenced && song.faded())) {
      song.addTo(sum, scratch, songSilenced ? 0 : level);
    }
    if (jingle != null) {
      jingle.addTo(sum, scratch, level);
      jingle = jingle.finished() ? null : jingle;
    }
    fading.forEach(playback -> playback.addTo(sum, scratch, 0));
    fading.removeIf(Playback::faded);
  }

  private void fadeOut(@Nullable Playback playback) {
    if (playback != null) {
      fading.add(playback);
    }
  }

  /** A limiter: lowers the gain of a loud block smoothly, then soft-clips the remaining peaks. */
  private boolean limitInto(byte[] block) {
    float peak = 0;
    for (float sample : sum) {
      peak = Math.max(peak, Math.abs(sample));
    }
    float wanted = Math.min(Math.min(1, limiterGain + 0.02f), CEILING / Math.max(peak, 1e-6f));
    for (int i = 0; i < sum.length; i++) {
      // Once for both ears, so that the limiter moves nothing from side to side.
      limiterGain += i % 2 == 0 ? (wanted - limiterGain) * 0.06f : 0;
      float size = Math.abs(sum[i] * limiterGain);
      float over = Math.max(0, size - CEILING);
      int sample =
          Math.round(
              Math.copySign(size - over + 0.18f * over / (over + 0.18f), sum[i]) * Short.MAX_VALUE);
      block[2 * i] = (byte) sample;
      block[2 * i + 1] = (byte) (sample >> 8);
    }
    return peak > 0 || !effects.isEmpty() || jingle != null || (song != null && !song.faded());
  }
}
