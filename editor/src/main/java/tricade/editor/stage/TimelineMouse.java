package tricade.editor.stage;

import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import tricade.editor.shooter.DropPalette;
import tricade.editor.shooter.FieldCanvas;

/**
 * On the ruler it drags the playhead, on a bar the selection, and elsewhere a rectangle round
 * several bars. What is dropped from a palette begins at that time.
 */
final class TimelineMouse extends MouseAdapter implements DropPalette.Target {
  /** A click that moves less than this is no drag. */
  private static final int SLACK = 4;

  private final StagePage page;
  private final StageTimeline timeline;
  private Consumer<MouseEvent> drag = event -> {};
  private Runnable click = () -> {};
  private Point pressed = new Point();
  private boolean dragging;

  private TimelineMouse(StagePage page, StageTimeline timeline) {
    this.page = page;
    this.timeline = timeline;
  }

  static TimelineMouse connect(StagePage page, StageTimeline timeline) {
    TimelineMouse mouse = new TimelineMouse(page, timeline);
    timeline.addMouseListener(mouse);
    timeline.addMouseMotionListener(mouse);
    timeline.addMouseWheelListener(mouse);
    return mouse;
  }

  @Override
  public void mousePressed(MouseEvent event) {
    page.commit();
    timeline.requestFocusInWindow();
    pressed = event.getPoint();
    dragging = false;
    boolean adding = FieldCanvas.addsToSelection(event);
    Optional<Cue> cue = timeline.cueAt(pressed);
    if (pressed.y < StageTimeline.RULER) {
      drag = moved -> page.movePlayhead(snapped(timeline.tickAt(moved.getX()), moved));
      click = () -> {};
      drag.accept(event);
    } else if (cue.isPresent()) {
      grab(cue.get(), adding, event.getClickCount() == 2);
    } else {
      List<Integer> kept = adding ? page.script().selection() : List.of();
      drag = moved -> selectWithin(moved.getPoint(), kept);
      click =
          () -> {
            page.script().select(kept);
            page.movePlayhead(snapped(timeline.tickAt(pressed.x), event));
          };
    }
  }

  @Override
  public void mouseDragged(MouseEvent event) {
    dragging |= event.getPoint().distance(pressed) >= SLACK;
    if (dragging) {
      page.attempt(() -> drag.accept(event));
      timeline.scrollRectToVisible(new Rectangle(event.getX(), 0, 1, 1));
    }
  }

  @Override
  public void mouseReleased(MouseEvent event) {
    timeline.showBand(null);
    page.script().document().endEditGroup();
    if (!dragging) {
      page.attempt(click);
    }
  }

  @Override
  public void mouseWheelMoved(MouseWheelEvent event) {
    if (!event.isControlDown() && !event.isMetaDown()) {
      Rectangle seen = timeline.getVisibleRect();
      seen.x += (int) (60 * event.getPreciseWheelRotation());
      timeline.scrollRectToVisible(seen);
    } else if (event.getWheelRotation() != 0) {
      timeline.zoom(-event.getWheelRotation(), timeline.tickAt(event.getX()));
    }
  }

  @Override
  public void carried(MouseEvent event) {
    timeline.showBand(
        tickUnder(event)
            .map(tick -> new Rectangle(timeline.xOf(tick) - 1, 0, 2, timeline.getHeight()))
            .orElse(null));
  }

  @Override
  public void letGo() {
    timeline.showBand(null);
  }

  @Override
  public boolean dropped(MouseEvent event) {
    Optional<Integer> tick = tickUnder(event);
    tick.ifPresent(page::movePlayhead);
    return tick.isPresent();
  }

  /** For an event of another component. Empty if the pointer is not over the timeline. */
  private Optional<Integer> tickUnder(MouseEvent event) {
    Point at = SwingUtilities.convertPoint(event.getComponent(), event.getPoint(), timeline);
    return timeline.isShowing() && timeline.getVisibleRect().contains(at)
        ? Optional.of(Math.max(0, snapped(timeline.tickAt(at.x), event)))
        : Optional.empty();
  }

  private void grab(Cue cue, boolean adding, boolean twice) {
    page.script().pick(cue.line(), adding);
    IntConsumer mover = page.edits().mover();
    drag =
        moved ->
            mover.accept(
                snapped(
                        cue.tick() + timeline.tickAt(moved.getX()) - timeline.tickAt(pressed.x),
                        moved)
                    - cue.tick());
    click =
        () -> {
          if (!adding) {
            page.goTo(cue.line());
          }
          if (twice) {
            page.editBoss();
          }
        };
  }

  private void selectWithin(Point corner, List<Integer> kept) {
    Rectangle band = new Rectangle(pressed);
    band.add(corner);
    band.grow(1, 1);
    timeline.showBand(band);
    page.script()
        .select(
            Stream.concat(
                    kept.stream(),
                    timeline.boxes().entrySet().stream()
                        .filter(box -> box.getValue().intersects(band))
                        .map(box -> box.getKey().line()))
                .toList());
  }

  /** Alt does the opposite of what the Snap box says. */
  private int snapped(int tick, MouseEvent event) {
    return page.snaps() == event.isAltDown()
        ? tick
        : Math.round((float) tick / timeline.snap()) * timeline.snap();
  }
}
