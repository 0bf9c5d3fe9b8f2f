package tricade.input;

import java.io.IOException;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/**
 * Watches for pads and feeds them into the queue, all as one. It has its own thread, so a slow
 * scan, or one that never returns, costs no frame.
 */
public final class Gamepads implements Runnable {
  private static final long POLL_NANOS = 8_000_000;
  private static final long LOOK_NANOS = 400_000_000;
  private static final int POLLS_TO_FIRST_REPEAT = 45;
  private static final int POLLS_A_REPEAT = 12;
  private static final double MENU_PUSH = 0.6;
  private static final double MENU_RELEASE = 0.4;

  private final InputQueue queue;
  private final Consumer<String> notices;
  private List<Pad> pads = List.of();
  private Set<Integer> held = Set.of();
  private Set<String> devices = Set.of();
  private int pollsUnchanged;
  private int scansOwed;
  private volatile boolean asked = true;
  private volatile boolean running = true;

  public Gamepads(InputQueue queue, Consumer<String> notices) {
    this.queue = queue;
    this.notices = notices;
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
    PadFinder finder = null;
    long nextLook = System.nanoTime();
    try {
      while (running) {
        if (System.nanoTime() - nextLook >= 0) {
          nextLook = System.nanoTime() + LOOK_NANOS;
          if (scanIsDue()) {
            finder = finder == null ? new PadFinder() : finder;
            adopt(finder.scan());
          }
        }
        poll();
        LockSupport.parkNanos(pads.isEmpty() ? LOOK_NANOS : POLL_NANOS);
      }
    } catch (IOException
        | ReflectiveOperationException
        | RuntimeException
        | LinkageError nativesDoNotWork) {
      // The game goes on with keys and mouse.
      adopt(List.of());
      poll();
    }
  }

  private boolean scanIsDue() {
    Set<String> now = PadFinder.devices();
    if (!now.equals(devices)) {
      // Twice, since the right to read a device comes a moment after the device.
      scansOwed = 2;
      devices = now;
    } else if (asked && !PadFinder.seesChanges()) {
      scansOwed = 1;
    }
    asked = false;
    scansOwed = Math.max(-1, scansOwed - 1);
    return scansOwed >= 0;
  }

  private void adopt(List<Pad> found) {
    if (found.size() > pads.size()) {
      notices.accept("Gamepad connected");
    } else if (found.size() < pads.size()) {
      notices.accept("Gamepad disconnected");
      queue.interrupt();
    }
    pads = found;
  }

  private void poll() {
    List<Pad> alive = pads.stream().filter(Pad::poll).toList();
    if (alive.size() < pads.size()) {
      scansOwed = 2;
      adopt(alive);
    }
    Set<Integer> now = new HashSet<>();
    pads.forEach(pad -> pad.addHeld(now));
    Stick stick =
        pads.stream()
            .map(Pad::stick)
            .max(Comparator.comparingDouble(Stick::reach))
            .orElse(Stick.CENTRED);
    double[] pushes = {-stick.x(), stick.x(), -stick.y(), stick.y()};
    for (int way = 0; way < pushes.length; way++) {
      // Two thresholds, or a noisy stick resting at one would run through a menu.
      if (pushes[way] > (held.contains(PadKey.STICK + way) ? MENU_RELEASE : MENU_PUSH)) {
        now.add(PadKey.STICK + way);
      }
    }
    queue.stickAt(stick);
    report(now);
  }

  private void report(Set<Integer> now) {
    pollsUnchanged = now.equals(held) ? pollsUnchanged + 1 : 0;
    boolean repeats =
        pollsUnchanged >= POLLS_TO_FIRST_REPEAT && pollsUnchanged % POLLS_A_REPEAT == 0;
    held.stream().filter(key -> !now.contains(key)).forEach(queue::keyUp);
    now.stream()
        .filter(key -> !held.contains(key) || (repeats && PadKey.asDpad(key) <= PadKey.DOWN))
        .forEach(key -> queue.keyDown(key, false));
    held = now;
  }
}
