package tricade.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import tricade.store.Disk;

/**
 * A pad that jinput's real native code reads, through the shim in {@code src/test/c}. Linux only.
 */
public record FakePad(Path device) {
  public static final int A = 0x130;
  public static final int B = 0x131;
  public static final int START = 0x13B;
  public static final int STICK_X = 0;
  public static final int TRIGGER = 2;
  public static final int HAT_X = 0x10;
  public static final int HAT_Y = 0x11;

  public static boolean unavailable() {
    return !System.getProperty("os.name").equals("Linux")
        || !System.getProperty("os.arch").equals("amd64")
        || !Files.isExecutable(Path.of("/usr/bin/gcc"));
  }

  /** Makes the process see the folder as {@code /dev/input}. */
  public static ProcessBuilder preload(ProcessBuilder process, Path devices)
      throws IOException, InterruptedException {
    Path shim = Files.createDirectories(devices).resolveSibling("fakepad.so");
    assertThat(
            new ProcessBuilder(
                    "gcc",
                    "-shared",
                    "-fPIC",
                    "-O1",
                    "-U_FORTIFY_SOURCE",
                    "-o",
                    shim.toString(),
                    "src/test/c/fakepad.c",
                    "-ldl")
                .inheritIO()
                .start()
                .waitFor())
        .isZero();
    process
        .environment()
        .putAll(Map.of("LD_PRELOAD", shim.toString(), "FAKEPAD_DIR", devices.toString()));
    return process;
  }

  public void plug() {
    append(new byte[0]);
  }

  public void unplug() {
    Disk.delete(device);
  }

  public void button(int code, boolean down) {
    send(1, code, down ? 1 : 0);
  }

  public void axis(int code, int value) {
    send(3, code, value);
  }

  private void send(int type, int code, int value) {
    append(
        ByteBuffer.allocate(24)
            .order(ByteOrder.nativeOrder())
            .putShort(16, (short) type)
            .putShort(18, (short) code)
            .putInt(20, value)
            .array());
  }

  private void append(byte[] bytes) {
    try {
      Files.write(device, bytes, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
