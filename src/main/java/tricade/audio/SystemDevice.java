package tricade.audio;

import static tricade.language.Messages.msg;

import java.util.concurrent.locks.LockSupport;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import tricade.core.BadInput;

/** The system's default sound output. */
public final class SystemDevice implements Speaker.Device {
  /** A line that takes nothing for this long has lost its device. */
  private static final long PATIENCE_NANOS = 1_000_000_000;

  private static final long POLL_NANOS = 1_000_000;

  private final SourceDataLine line;

  SystemDevice(SourceDataLine line) {
    this.line = line;
  }

  /** Throws a {@link BadInput} with the cause if there is none just now. */
  public static Speaker.Device open() {
    try {
      AudioFormat format = new AudioFormat(Mixer.RATE, 16, 2, true, false);
      SourceDataLine line = AudioSystem.getSourceDataLine(format);
      line.open(format, Speaker.blocksInLine() * Mixer.BLOCK * format.getFrameSize());
      line.start();
      return new SystemDevice(line);
    } catch (IllegalArgumentException none) {
      throw new BadInput(msg("the system has no output device"));
    } catch (LineUnavailableException busy) {
      throw new BadInput(msg("the output device cannot be opened; another program may hold it"));
    } catch (LinkageError missing) {
      throw new BadInput(msg("Java's sound library does not load"));
    }
  }

  /** It waits for room first, because on Windows a write to a lost device never returns. */
  @Override
  public boolean write(byte[] block) {
    long deadline = System.nanoTime() + PATIENCE_NANOS;
    while (line.available() < block.length) {
      if (System.nanoTime() - deadline > 0) {
        return false;
      }
      LockSupport.parkNanos(POLL_NANOS);
    }
    return line.write(block, 0, block.length) == block.length;
  }

  @Override
  public void close() {
    line.close();
  }
}
