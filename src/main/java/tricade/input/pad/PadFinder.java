package tricade.input.pad;

import static tricade.language.Messages.msg;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.logging.Logger;
import net.java.games.input.Controller;
import net.java.games.input.DirectInputEnvironmentPlugin;
import net.java.games.input.LinuxEnvironmentPlugin;
import net.java.games.input.OSXEnvironmentPlugin;
import org.jspecify.annotations.Nullable;
import tricade.core.BadInput;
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

  /** The devices that jinput has opened. Their classes are not public. */
  private final Set<Object> open = new HashSet<>();

  PadFinder() {
    log.setLevel(java.util.logging.Level.OFF);
  }

  /** Changes whenever a device comes or goes, on Linux. */
  static Set<String> devices() {
    String[] names = Platform.current().listsInputDevices() ? new File("/dev/input").list() : null;
    return names == null ? Set.of() : Set.of(names);
  }

  /** Opens every pad, those that are open already too. Throws if the natives cannot work here. */
  List<Controller> scan() throws IOException, ReflectiveOperationException {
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
    for (Controller controller : found) {
      open.addAll(devicesOf(controller));
    }
    List<Controller> pads = Arrays.stream(found).filter(Pad::isPad).toList();
    List<String> named =
        pads.stream().filter(pad -> !isJoystickNode(pad)).map(Controller::getName).toList();
    return pads.stream()
        .filter(pad -> !isJoystickNode(pad) || !named.contains(pad.getName()))
        .toList();
  }

  /** jinput has no way to close a controller, so this reaches for the devices inside. */
  void closeAllBut(List<Controller> kept) throws ReflectiveOperationException {
    Set<Object> wanted = new HashSet<>();
    for (Controller controller : kept) {
      wanted.addAll(devicesOf(controller));
    }
    for (Object device : List.copyOf(open)) {
      if (!wanted.contains(device)) {
        open.remove(device);
        Method close =
            device
                .getClass()
                .getDeclaredMethod(device instanceof AutoCloseable ? "close" : "release");
        close.setAccessible(true);
        try {
          close.invoke(device);
        } catch (InvocationTargetException unplugged) {
          log.fine("a device that has gone could not be closed");
        }
      }
    }
  }

  /**
   * Linux has two nodes for a pad, which jinput joins only if they have as many buttons. An Xbox
   * Series pad's have not, and it would count as two pads.
   */
  private static boolean isJoystickNode(Controller controller) {
    return controller.getClass().getSimpleName().equals("LinuxJoystickAbstractController");
  }

  private static List<Object> devicesOf(Controller controller) throws ReflectiveOperationException {
    List<Object> devices = new ArrayList<>();
    for (Field field : controller.getClass().getDeclaredFields()) {
      field.setAccessible(true);
      if (field.get(controller) instanceof Controller inner) {
        devices.addAll(devicesOf(inner));
      } else if (List.of("device", "queue").contains(field.getName())) {
        devices.add(field.get(controller));
      }
    }
    return devices;
  }

  private void unpackNative() throws IOException {
    String packed =
        switch (platform) {
          case LINUX -> "libjinput-linux64.so";
          case WINDOWS -> "jinput-dx8_64.dll";
          case MAC -> "libjinput-osx.jnilib";
        };
    if (System.getProperty("os.arch", "").matches("i.86|x86")) {
      throw new BadInput(msg("the gamepad library needs a 64-bit Java"));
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

  /** A new plugin would leak a shutdown hook, so the one is used again. */
  private Controller[] scanLinux() throws ReflectiveOperationException {
    Field devices = LinuxEnvironmentPlugin.class.getDeclaredField("devices");
    Method enumerate = LinuxEnvironmentPlugin.class.getDeclaredMethod("enumerateControllers");
    List.of(devices, enumerate).forEach(member -> member.setAccessible(true));
    boolean first = linux == null;
    linux = linux == null ? new LinuxEnvironmentPlugin() : linux;
    Controller[] found = first ? linux.getControllers() : (Controller[]) enumerate.invoke(linux);
    List<?> opened = (List<?>) devices.get(linux);
    open.addAll(opened);
    opened.clear();
    return found;
  }
}
