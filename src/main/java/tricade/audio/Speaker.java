package tricade.audio;

import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.jspecify.annotations.Nullable;

/** The one thread that feeds the one line. Without a device it keeps time, and keeps looking. */
public final class Speaker implements Runnable {
  /** Where sound goes. */
  public interface Device {
    /** Says whether it took the whole block; if not, the device has gone. */
    boolean write(byte[] block);

    void close();
  }

  private static final long BLOCK_NANOS = 1_000_000_000L * Mixer.BLOCK / Mixer.RATE;
  private static final int BLOCKS_IN_LINE = 4;
  private static final int BLOCKS_A_SECOND = Mixer.RATE / Mixer.BLOCK;

  private final Mixer mixer;
  private final Supplier<Optional<Device>> devices;
  private final byte[] block = new byte[4 * Mixer.BLOCK];
  private volatile boolean running = true;
  private @Nullable Device device;
  private int blocksToRetry;

  /** The time up to which sound has been made. */
  private long madeUntil = System.nanoTime();

  public Speaker(Mixer mixer, Supplier<Optional<Device>> devices) {
    this.mixer = mixer;
    this.devices = devices;
  }

  /** The system's default output, if it has one just now. */
  public static Optional<Device> systemDevice() {
    try {
      AudioFormat format = new AudioFormat(Mixer.RATE, 16, 2, true, false);
      SourceDataLine line = AudioSystem.getSourceDataLine(format);
      line.open(format, BLOCKS_IN_LINE * Mixer.BLOCK * format.getFrameSize());
      line.start();
      return Optional.of(
          new Device() {
            @Override
            public boolean write(byte[] samples) {
              return line.write(samples, 0, samples.length) == samples.length;
            }

            @Override
            public void close() {
              line.close();
            }
          });
    } catch (LineUnavailableException | IllegalArgumentException | LinkageError none) {
      return Optional.empty();
    }
  }

  public void stop() {
    running = false;
    mixer.stir();
  }

  @Override
  public void run() {
    int silentBlocks = 0;
    while (running) {
      if (device == null && --blocksToRetry < 0) {
        device = devices.get().orElse(null);
        blocksToRetry = 2 * BLOCKS_A_SECOND;
      }
      silentBlocks = mixer.render(block) ? 0 : silentBlocks + 1;
      if (device != null && !device.write(block)) {
        device.close();
        device = null;
      }
      keepTime();
      if (silentBlocks > 2 * BLOCKS_A_SECOND) {
        mixer.awaitRequest();
        silentBlocks = 0;
      }
    }
    if (device != null) {
      device.close();
    }
  }

  /**
   * A real line sets the pace by blocking, and gets its blocks a little early so that it always
   * does. With none, or one that takes any amount, this sleeps instead.
   */
  private void keepTime() {
    long now = System.nanoTime();
    madeUntil = Math.max(madeUntil, now) + BLOCK_NANOS * 995 / 1000;
    long ahead = madeUntil - now - 2 * BLOCKS_IN_LINE * BLOCK_NANOS;
    if (ahead > 0) {
      LockSupport.parkNanos(device == null ? ahead + 3 * BLOCK_NANOS : ahead);
    }
  }
}
