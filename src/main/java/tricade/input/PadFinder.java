package tricade.input;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.logging.Logger;
import net.java.games.input.Controller;
import net.java.games.input.DirectInputEnvironmentPlugin;
import net.java.games.input.LinuxEnvironmentPlugin;
import net.java.games.input.OSXEnvironmentPlugin;
import org.jspecify.annotations.Nullable;
import tricade.core.Resources;

/**
 * Asks jinput which pads there are now. Its own environment looks only once, so this goes round it.
 */
final class PadFinder {
  private static final String SYSTEM = System.getProperty("os.name", "");
  private static final boolean LINUX = SYSTEM.startsWith("Linux");
  private static final boolean WINDOWS = SYSTEM.startsWith("Windows");

  /** Held so that the logger, and its silence, is not collected. */
  private final Logger log = Logger.getLogger("net.java.games.input");

  private @Nullable LinuxEnvironmentPlugin linux;
  private boolean unpacked;

  PadFinder() {
    log.setLevel(java.util.logging.Level.OFF);
  }

  /** Only on Linux can a change be seen without scanning; elsewhere every scan leaks a little. */
  static boolean seesChanges() {
    return LINUX;
  }

  /** Changes whenever a device comes or goes, on Linux. */
  static Set<String> devices() {
    String[] names = LINUX ? new File("/dev/input").list() : null;
    return names == null ? Set.of() : Set.of(names);
  }

  /** All pads found before are void. Throws if the natives cannot work here. */
  List<Pad> scan() throws IOException, ReflectiveOperationException {
    if (!unpacked) {
      unpackNative();
      unpacked = true;
    }
    Controller[] found =
        LINUX
            ? scanLinux()
            : WINDOWS
                ? new DirectInputEnvironmentPlugin().getControllers()
                : new OSXEnvironmentPlugin().getControllers();
    return Arrays.stream(found).filter(Pad::isPad).map(Pad::new).toList();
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

  private static void unpackNative() throws IOException {
    String packed =
        LINUX ? "libjinput-linux64.so" : WINDOWS ? "jinput-dx8_64.dll" : "libjinput-osx.jnilib";
    if (System.getProperty("os.arch", "").matches("i.86|x86")) {
      throw new IOException("jinput has no 32-bit natives");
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
