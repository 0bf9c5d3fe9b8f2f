package tricade.input;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import net.java.games.input.Controller;
import net.java.games.input.DirectInputEnvironmentPlugin;
import net.java.games.input.LinuxEnvironmentPlugin;
import net.java.games.input.OSXEnvironmentPlugin;
import org.jspecify.annotations.Nullable;
import tricade.core.Platform;
import tricade.core.Resources;
import tricade.core.Text;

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
  List<Pad> scan(List<PadState> known) throws IOException, ReflectiveOperationException {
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
    List<Controller> pads = Arrays.stream(found).filter(Pad::isPad).toList();
    List<String> ids = idsOf(pads.stream().map(pad -> Text.oneLine(pad.getName())).toList(), known);
    return IntStream.range(0, pads.size())
        .mapToObj(i -> new Pad(pads.get(i), ids.get(i), platform))
        .toList();
  }

  /**
   * Pads of one name are told apart by their order alone. While no more of them are found than are
   * known, each keeps its id, so that a pad does not change hands when another is unplugged.
   */
  static List<String> idsOf(List<String> names, List<PadState> known) {
    List<String> ids = new ArrayList<>();
    for (String name : names) {
      List<String> kept =
          known.stream().filter(pad -> pad.name().equals(name)).map(PadState::id).toList();
      int index = Collections.frequency(names.subList(0, ids.size()), name);
      ids.add(
          kept.size() == Collections.frequency(names, name)
              ? kept.get(index)
              : name + " " + (index + 1));
    }
    return ids;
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
