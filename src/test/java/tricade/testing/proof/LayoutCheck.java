package tricade.testing.proof;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.PixelFont;
import tricade.testing.proof.Fault.Kind;
import tricade.testing.proof.WatchedFrame.Border;
import tricade.testing.proof.WatchedFrame.Ground;
import tricade.testing.proof.WatchedFrame.Line;
import tricade.testing.proof.WatchedFrame.Mark;

/** Finds text that leaves the screen or its box, or that something else lies on. */
final class LayoutCheck {
  /** Texts that are nearer than this read as one. */
  private static final int LEAST_GAP = 2;

  private LayoutCheck() {}

  static List<Fault> faults(List<Mark> marks) {
    List<Fault> faults = new ArrayList<>();
    for (List<Mark> layer : layers(marks)) {
      for (int i = 0; i < layer.size(); i++) {
        if (layer.get(i) instanceof Line line) {
          fault(line, layer.subList(0, i), layer.subList(i + 1, layer.size()))
              .ifPresent(faults::add);
        }
      }
    }
    return faults;
  }

  /** What follows a veil over the whole picture, as a pause does, may lie on all before it. */
  private static List<List<Mark>> layers(List<Mark> marks) {
    List<List<Mark>> layers = new ArrayList<>(List.of(new ArrayList<>()));
    for (Mark mark : marks) {
      if (mark instanceof Ground ground && ground.box().equals(Frame.ALL)) {
        layers.add(new ArrayList<>());
      } else if (!(mark instanceof Line line && line.floating())) {
        layers.get(layers.size() - 1).add(mark);
      }
    }
    return layers;
  }

  private static Optional<Fault> fault(Line line, List<Mark> before, List<Mark> after) {
    if (!holds(Frame.ALL, line.box())) {
      return Optional.of(Fault.of(Kind.OFF_THE_SCREEN, line));
    }
    for (int i = 0; i < after.size(); i++) {
      Mark later = after.get(i);
      if (later instanceof Line other && touch(line, other)) {
        return Optional.of(
            new Fault(Kind.OVERLAPS, line.text() + "  and  " + other.text(), line.source()));
      } else if (later instanceof Ground ground
          && ground.hides()
          && meet(ground.box(), line.box())) {
        // A strip that hides all of it takes its place on purpose. A panel has a border.
        boolean replaced =
            holds(ground.box(), line.box())
                && !(i + 1 < after.size() && after.get(i + 1) instanceof Border);
        return replaced ? Optional.empty() : Optional.of(Fault.of(Kind.COVERED, line));
      } else if (later instanceof Border border && crosses(line.box(), border.box().grown(-1))) {
        return Optional.of(Fault.of(Kind.COVERED, line));
      }
    }
    return leavesItsBox(line, before)
        ? Optional.of(Fault.of(Kind.OUT_OF_ITS_BOX, line))
        : Optional.empty();
  }

  /** Its box is the topmost that it lies on. A line belongs in the same as the line above it. */
  private static boolean leavesItsBox(Line line, List<Mark> before) {
    Box text =
        !before.isEmpty()
                && before.get(before.size() - 1) instanceof Line above
                && continues(above, line)
            ? above.box().union(line.box())
            : line.box();
    for (int i = before.size() - 1; i >= 0; i--) {
      if (before.get(i) instanceof Border border && meet(border.box(), text)) {
        return !holds(border.box().grown(-1), text);
      } else if (before.get(i) instanceof Ground ground
          && holds(ground.box(), Box.around(line.box().centreX(), line.box().centreY(), 1, 7))) {
        return !holds(ground.box(), text);
      }
    }
    return false;
  }

  private static boolean continues(Line above, Line line) {
    int down = line.box().y() - above.box().y();
    return above.source().equals(line.source()) && down > 0 && down <= PixelFont.LINE;
  }

  /** The same words twice in one place are a shadow or a glow. */
  private static boolean touch(Line one, Line other) {
    Box box = one.box();
    return meet(
            new Box(box.x() - LEAST_GAP, box.y(), box.width() + 2 * LEAST_GAP, box.height()),
            other.box())
        && !(one.text().equals(other.text()) && holds(box.grown(1), other.box()));
  }

  private static boolean crosses(Box text, Box inside) {
    return meet(inside.grown(1), text) && !holds(inside, text);
  }

  private static boolean holds(Box outer, Box inner) {
    return outer.union(inner).equals(outer);
  }

  private static boolean meet(Box one, Box other) {
    return one.x() < other.right()
        && other.x() < one.right()
        && one.y() < other.bottom()
        && other.y() < one.bottom();
  }
}
