package tricade.testing;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import tricade.audio.Mixer;

/** What a mixer puts out. */
public record Recording(List<Integer> left, List<Integer> right) {
  public static Recording of(Mixer mixer, double seconds) {
    Recording recording = new Recording(new ArrayList<>(), new ArrayList<>());
    byte[] block = new byte[4 * Mixer.BLOCK];
    while (recording.left.size() < seconds * Mixer.RATE) {
      mixer.render(block);
      ShortBuffer samples = ByteBuffer.wrap(block).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
      while (samples.hasRemaining()) {
        recording.left.add((int) samples.get());
        recording.right.add((int) samples.get());
      }
    }
    return recording;
  }

  public static int peak(List<Integer> samples) {
    return samples.stream().mapToInt(Math::abs).max().orElse(0);
  }

  public int peak() {
    return Math.max(peak(left), peak(right));
  }

  /** By counting the rising zero crossings of the first 50 ms. */
  public double hertz() {
    int[] rises =
        IntStream.range(1, Mixer.RATE / 20)
            .filter(i -> left.get(i - 1) < 0 && left.get(i) >= 0)
            .toArray();
    return (rises.length - 1.0) * Mixer.RATE / (rises[rises.length - 1] - rises[0]);
  }
}
