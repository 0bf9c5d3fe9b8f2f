package tricade.input.pad;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;

import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tricade.core.BadInput;
import tricade.core.Platform;
import tricade.input.InputQueue;
import tricade.language.Message;

/**
 * Watches for pads and polls them. It has its own thread, so a slow scan, or one that never
 * returns, costs no frame.
 */
public final class Gamepads implements Runnable {
  private static final long POLL_NANOS = 8_000_000;
  private static final long LOOK_NANOS = 400_000_000;

  private final InputQueue queue;
  private final PadRelay relay;
  private final Consumer<String> notices;
  private @Nullable PadFinder finder;
  private final PadRoster roster = new PadRoster(Platform.current());

  /** How many pads the player was last told of. */
  private int announced;

  private Set<String> devices = Set.of();
  private int scansOwed;
  private volatile Map<String, Map<Integer, String>> ownLayouts = Map.of();
  private volatile Optional<PadFamily> family = Optional.empty();
  private volatile Optional<Message> problem = Optional.empty();
  private volatile boolean enabled;
  private volatile boolean asked = true;
  private volatile boolean running = true;

  public Gamepads(InputQueue queue, Consumer<String> notices) {
    this.queue = queue;
    this.notices = notices;
    relay = new PadRelay(queue);
  }

  /** Takes the options. While pads are off, no device is opened. */
  public void configure(boolean on, Map<String, Map<String, String>> padLayouts) {
    Map<String, Map<Integer, String>> layouts = new HashMap<>();
    padLayouts.forEach((name, layout) -> layouts.put(name, PadLayouts.stored(layout)));
    ownLayouts = layouts;
    enabled = on;
  }

  /** The make of the pad in use, or of the first; empty while there is none. */
  public Optional<PadFamily> family() {
    return family;
  }

  /** Why no pad can work on this machine, if that is so. */
  public Optional<Message> problem() {
    return problem;
  }

  /** A good moment to scan, for systems on which a new pad cannot be seen coming. */
  public void lookAgain() {
    asked = true;
  }

  public void stop() {
    running = false;
  }

  @Override
  public void run() {
    long nextLook = System.nanoTime();
    try {
      while (running) {
        if (!enabled) {
          roster.adopt(List.of());
          announced = 0;
          closeUnused();
          scansOwed = 1;
        } else if (System.nanoTime() - nextLook >= 0) {
          nextLook = System.nanoTime() + LOOK_NANOS;
          scanIfDue();
        }
        poll();
        LockSupport.parkNanos(roster.count() == 0 ? LOOK_NANOS : POLL_NANOS);
      }
    } catch (IOException | ReflectiveOperationException | RuntimeException | LinkageError e) {
      // The game goes on with keys and mouse.
      problem = Optional.of(cause(e));
      roster.adopt(List.of());
      poll();
    }
  }

  private static Message cause(Throwable failure) {
    if (failure instanceof LinkageError) {
      return msg(
          "the gamepad library does not load on %1$s %2$s",
          System.getProperty("os.name"), System.getProperty("os.arch"));
    }
    return failure instanceof BadInput known
        ? known.message()
        : Message.verbatim(Objects.requireNonNullElse(failure.getMessage(), failure.toString()));
  }

  private void scanIfDue() throws IOException, ReflectiveOperationException {
    Set<String> now = PadFinder.devices();
    if (!now.equals(devices)) {
      // Twice, since the right to read a device comes a moment after the device.
      scansOwed = 2;
      devices = now;
    } else if (asked && !Platform.current().listsInputDevices()) {
      scansOwed = 1;
    }
    asked = false;
    if (scansOwed > 0) {
      scansOwed--;
      finder = finder == null ? new PadFinder() : finder;
      roster.adopt(finder.scan());
      closeUnused();
    }
  }

  private void closeUnused() throws ReflectiveOperationException {
    if (finder != null) {
      finder.closeAllBut(roster.controllers());
    }
  }

  private void announce() {
    if (roster.count() > announced) {
      notices.accept(tr("Gamepad connected"));
    } else if (roster.count() < announced) {
      notices.accept(tr("Gamepad disconnected"));
      queue.interrupt();
    }
    announced = roster.count();
  }

  private void poll() {
    scansOwed = roster.poll(ownLayouts) ? scansOwed : 2;
    announce();
    List<Pad> pads = roster.pads();
    relay.report(pads.stream().map(Pad::state).toList());
    family =
        pads.stream()
            .min(Comparator.comparing(pad -> !pad.state().id().equals(relay.inUse())))
            .map(Pad::family);
  }
}
