package tricade.audio;

import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tricade.core.BadInput;
import tricade.core.Platform;
import tricade.language.Message;

/**
 * The audio thread's loop, which writes the mixer's output to the sound device. Without a device it
 * still runs the mixer in real time, and looks for one every two seconds.
 */
public final class Speaker implements Runnable {
  /** Where sound goes. */
  public interface Device {
    /** Says whether it took the whole block; if not, the device has gone. */
    boolean write(byte[] block);

    void close();
  }

  private static final long BLOCK_NANOS = 1_000_000_000L * Mixer.BLOCK / Mixer.RATE;

  private static final int BLOCKS_PER_SECOND = Mixer.RATE / Mixer.BLOCK;

  private final Mixer mixer;
  private final Supplier<Device> devices;
  private final byte[] block = new byte[4 * Mixer.BLOCK];
  private volatile boolean running = true;
  private final int blocksAhead = blocksInLine();
  private volatile Optional<Message> problem = Optional.empty();
  private @Nullable Device device;
  private int blocksToRetry;

  /** The {@link System#nanoTime} up to which sound has been rendered. */
  private long renderedUntil = System.nanoTime();

  /** The supplier throws a {@link BadInput} while there is no device. */
  public Speaker(Mixer mixer, Supplier<Device> devices) {
    this.mixer = mixer;
    this.devices = devices;
  }

  static int blocksInLine() {
    return Math.round(Platform.current().soundBufferMillis() * 1e6f / BLOCK_NANOS);
  }

  /** Why the last try for a device failed, while there is none. */
  public Optional<Message> problem() {
    return problem;
  }

  public void stop() {
    running = false;
    mixer.wakeUp();
  }

  @Override
  public void run() {
    int silentBlocks = 0;
    while (running) {
      if (device == null && --blocksToRetry < 0) {
        tryForDevice();
        blocksToRetry = 2 * BLOCKS_PER_SECOND;
      }
      silentBlocks = mixer.render(block) ? 0 : silentBlocks + 1;
      if (device != null && !device.write(block)) {
        device.close();
        device = null;
      }
      sleepIfAhead();
      if (silentBlocks > 2 * BLOCKS_PER_SECOND) {
        mixer.awaitRequest();
        silentBlocks = 0;
      }
    }
    if (device != null) {
      device.close();
    }
  }

  /**
   * A real device sets the pace by blocking, so this runs slightly fast to keep it supplied. With
   * no device, or one that never blocks, sleeping here sets the pace.
   */
  private void sleepIfAhead() {
    long now = System.nanoTime();
    renderedUntil = Math.max(renderedUntil, now) + BLOCK_NANOS * 995 / 1000;
    long ahead = renderedUntil - now - 2L * blocksAhead * BLOCK_NANOS;
    if (ahead > 0) {
      LockSupport.parkNanos(device == null ? ahead + 3 * BLOCK_NANOS : ahead);
    }
  }

  private void tryForDevice() {
    try {
      device = devices.get();
      problem = Optional.empty();
    } catch (BadInput none) {
      problem = Optional.of(none.message());
    }
  }
}
