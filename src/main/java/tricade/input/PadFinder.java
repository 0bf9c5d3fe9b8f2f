package tricade.input;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.logging.Logger;
import net.java.games.input.Controller;
import net.java.games.input.DirectInputEnvironmentPlugin;
import net.java.games.input.LinuxEnvironmentPlugin;
import net.java.games.input.OSXEnvironmentPlugin;
import org.jspecify.annotations.Nullable;
import tricade.core.Platform;
import tricade.core.Resources;

/**
 * Asks jinput which pads there are now. Its own environment looks only once, so this goes round it.
 */
final class PadFinder {
  private final Platform platform = Platform.current();

  /** Held so that the logger, and its silence, is not collected. */
  private final Logger log = Logger.getLogger("net.java.games.input");

  private @Nullable LinuxEnvironmentPlugin linux;
  private boolean unpacked;

  PadFinder() {
    log.setLevel(java.util.logging.Level.OFF);
  }

  /** Changes whenever a device comes or goes, on Linux. */
  static Set<String> devices() {
    String[] names = Platform.current().listsInputDevices() ? new File("/dev/input").list() : null;
    return names == null ? Set.of() : Set.of(names);
  }

  /** All pads found before are void. Throws if the natives cannot work here. */
  List<Pad> scan() throws IOException, ReflectiveOperationException {
    if (!unpacked) {
      unpackNative();
      unpacked = true;
    }
    Controller[] found =
        switch (platform) {
          case LINUX -> scanLinux();
          case WINDOWS -> new DirectInputEnvironmentPlugin().getControllers();
          case MAC -> new OSXEnvironmentPlugin().getControllers();
        };
    Map<String, Integer> counts = new HashMap<>();
    return Arrays.stream(found)
        .filter(Pad::isPad)
        .map(
            pad ->
                new Pad(
                    pad,
                    pad.getName() + " " + counts.merge(pad.getName(), 1, Integer::sum),
                    platform))
        .toList();
  }

  /**
   * A new plugin would leak its devices and a shutdown hook, so the one is emptied and used again.
   */
  private Controller[] scanLinux() throws ReflectiveOperationException {
    if (linux == null) {
      linux = new LinuxEnvironmentPlugin();
      return linux.getControllers();
    }
    Field field = LinuxEnvironmentPlugin.class.getDeclaredField("devices");
    Method close = Class.forName("net.java.games.input.LinuxDevice").getDeclaredMethod("close");
    Method enumerate = LinuxEnvironmentPlugin.class.getDeclaredMethod("enumerateControllers");
    List.of(field, close, enumerate).forEach(member -> member.setAccessible(true));
    List<?> devices = (List<?>) field.get(linux);
    while (!devices.isEmpty()) {
      close.invoke(devices.remove(0));
    }
    return (Controller[]) enumerate.invoke(linux);
  }

  private void unpackNative() throws IOException {
    String packed =
        switch (platform) {
          case LINUX -> "libjinput-linux64.so";
          case WINDOWS -> "jinput-dx8_64.dll";
          case MAC -> "libjinput-osx.jnilib";
        };
    if (System.getProperty("os.arch", "").matches("i.86|x86")) {
      throw new IOException("the gamepad library needs a 64-bit Java");
    }
    Path folder = Files.createTempDirectory("tricade");
    folder.toFile().deleteOnExit();
    Path library =
        Files.write(folder.resolve(packed.replace(".jnilib", ".dylib")), Resources.bytes(packed));
    library.toFile().deleteOnExit();
    // If it is for another processor this throws, where jinput would print a stack trace.
    System.load(library.toString());
    System.setProperty("net.java.games.input.librarypath", folder.toString());
  }
}
