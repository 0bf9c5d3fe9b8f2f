package tricade.input.pad;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.java.games.input.Controller;
import tricade.core.Platform;

/**
 * The pads that are plugged in. A scan finds every pad anew, and nothing tells two of one make
 * apart. So those that are known stay open, and each of that make that a scan finds is a candidate.
 * One that shows a press which no known pad shows is a new pad; the others are the known pads over
 * again, and never do.
 */
final class PadRoster {
  private final Platform platform;
  private final List<Pad> pads = new ArrayList<>();
  private final List<Pad> candidates = new ArrayList<>();

  /** How many pads the candidates are short of being listed. */
  private int unlisted;

  PadRoster(Platform platform) {
    this.platform = platform;
  }

  List<Pad> pads() {
    return List.copyOf(pads);
  }

  /** With those that have yet to be told from their twins. */
  int count() {
    return pads.size() + unlisted;
  }

  /** Those that have to stay open. */
  List<Controller> controllers() {
    return Stream.concat(pads.stream(), candidates.stream()).map(Pad::controller).toList();
  }

  /** Takes all that a scan has found. */
  void adopt(List<Controller> found) {
    List<Pad> before = pads();
    List<Pad> fresh = found.stream().map(controller -> new Pad(controller, platform)).toList();
    pads.clear();
    candidates.clear();
    for (String name : fresh.stream().map(Pad::name).distinct().toList()) {
      adopt(named(name, fresh), named(name, before));
    }
    unlisted = found.size() - pads.size();
  }

  /** Reads every pad, and says whether all are still there. */
  boolean poll(Map<String, Map<Integer, String>> ownLayouts) {
    boolean lost = pads.removeIf(pad -> !pad.poll(ownLayouts));
    lost |= candidates.removeIf(pad -> !pad.poll(ownLayouts));
    for (Pad candidate : List.copyOf(candidates)) {
      if (candidate.isPressedOnPurpose()
          && named(candidate.name(), pads).stream().noneMatch(candidate::isPressedLike)) {
        candidates.remove(candidate);
        list(candidate);
        unlisted = Math.max(0, unlisted - 1);
      }
    }
    return !lost;
  }

  private void adopt(List<Pad> fresh, List<Pad> known) {
    if (known.isEmpty() || fresh.size() < known.size()) {
      fresh.forEach(this::list);
    } else if (fresh.size() == 1) {
      // The old handle may be of a pad that has been replugged unnoticed.
      fresh.get(0).takeOverFrom(known.get(0));
      pads.addAll(fresh);
    } else {
      pads.addAll(known);
      candidates.addAll(fresh.size() > known.size() ? fresh : List.of());
    }
  }

  /** Under the lowest number that is free, which is the one that a replugged pad had. */
  private void list(Pad pad) {
    List<String> taken = pads.stream().map(each -> each.state().id()).toList();
    pad.giveId(
        IntStream.iterate(1, number -> number + 1)
            .mapToObj(number -> pad.name() + " " + number)
            .filter(id -> !taken.contains(id))
            .findFirst()
            .orElseThrow());
    pads.add(pad);
  }

  private static List<Pad> named(String name, List<Pad> all) {
    return all.stream().filter(pad -> pad.name().equals(name)).toList();
  }
}
