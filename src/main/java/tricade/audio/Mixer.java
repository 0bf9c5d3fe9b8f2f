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
 * Mixes effects and music. Any thread may ask for a sound, and never waits; one thread renders.
 * Sounds are named, not loaded, so even reading their files is left to that thread.
 */
public final class Mixer {
  public static final int RATE = 44_100;

  /** Frames in one block: 5.8 ms. */
  public static final int BLOCK = 256;

  private static final int MOST_EFFECTS = 32;
  private static final long TOO_LATE_NANOS = 150_000_000;
  private static final float MUSIC_LEVEL = 0.8f;
  private static final float CEILING = 0.8f;

  private record Request(String bank, String name, double pan, double semitones, long askedAt) {}

  private final LongSupplier clock;
  private final BlockingQueue<Request> requests = new ArrayBlockingQueue<>(2 * MOST_EFFECTS);
  private final AtomicReference<String> nextJingle = new AtomicReference<>("");
  private final Semaphore stirred = new Semaphore(0);
  private final List<Playback> effects = new ArrayList<>();
  private final List<Playback> fading = new ArrayList<>();
  private final float[] sum = new float[2 * BLOCK];
  private final float[] scratch = new float[2 * BLOCK];
  private volatile String wantedSong = "";
  private volatile boolean held;
  private volatile float musicVolume = 1;
  private volatile float effectsVolume = 1;
  private String songName = "";
  private @Nullable Playback song;
  private @Nullable Playback jingle;
  private float limit = 1;

  /** The clock gives nanoseconds. */
  public Mixer(LongSupplier clock) {
    this.clock = clock;
  }

  /** The pan runs from -1 (left) to 1. */
  public void play(String bank, String name, double pan, double semitones) {
    if (requests.offer(new Request(bank, name, pan, semitones, clock.getAsLong()))) {
      stir();
    }
  }

  /** Loops a song, or none if the name is empty. A held song keeps its place. */
  public void music(String name, boolean hold) {
    if (!name.equals(wantedSong) || hold != held) {
      wantedSong = name;
      held = hold;
      stir();
    }
  }

  /** Plays a song once; the music waits for it. */
  public void jingle(String name) {
    nextJingle.set(name);
    stir();
  }

  /** From 0 to 1, as a slider has them; the ear's scale is about the square. */
  public void volumes(double music, double effect) {
    musicVolume = (float) (music * music);
    effectsVolume = (float) (effect * effect);
    stir();
  }

  /** Fills a block with 16-bit little-endian stereo, and says whether anything sounded. */
  public boolean render(byte[] block) {
    Arrays.fill(sum, 0);
    startEffects();
    effects.forEach(effect -> effect.addTo(sum, scratch, effectsVolume));
    effects.removeIf(Playback::finished);
    addMusic();
    return limitInto(block);
  }

  /** Sleeps until something is asked for. */
  void awaitRequest() {
    stirred.acquireUninterruptibly();
  }

  void stir() {
    if (stirred.availablePermits() == 0) {
      stirred.release();
    }
  }

  private void startEffects() {
    Set<String> started = new HashSet<>();
    for (Request request = requests.poll(); request != null; request = requests.poll()) {
      // Ten bricks in one tick are one sound; the same wave ten times would only be louder.
      if (clock.getAsLong() - request.askedAt() < TOO_LATE_NANOS && started.add(request.name())) {
        effects.add(
            new Playback(
                CueFiles.effect(request.bank(), request.name()),
                false,
                request.pan(),
                request.semitones(),
                effectsVolume));
      }
    }
    while (effects.size() > MOST_EFFECTS) {
      fading.add(effects.remove(0));
    }
  }

  private void addMusic() {
    float level = musicVolume * MUSIC_LEVEL;
    String wanted = wantedSong;
    if (!wanted.equals(songName)) {
      songName = wanted;
      fadeOut(song);
      song = wanted.isEmpty() ? null : new Playback(CueFiles.song(wanted), true, 0, 0, 0);
    }
    String tune = nextJingle.getAndSet("");
    if (!tune.isEmpty()) {
      fadeOut(jingle);
      jingle = new Playback(CueFiles.song(tune), false, 0, 0, level);
    }
    boolean waits = held || jingle != null || level == 0;
    if (song != null && !(waits && song.faded())) {
      song.addTo(sum, scratch, waits ? 0 : level);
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

  /** Turns a loud block down smoothly, and bends what still sticks out, so nothing clips. */
  private boolean limitInto(byte[] block) {
    float peak = 0;
    for (float sample : sum) {
      peak = Math.max(peak, Math.abs(sample));
    }
    float wanted = Math.min(Math.min(1, limit + 0.02f), CEILING / Math.max(peak, 1e-6f));
    for (int i = 0; i < sum.length; i++) {
      limit += (wanted - limit) * 0.03f;
      float size = Math.abs(sum[i] * limit);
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
