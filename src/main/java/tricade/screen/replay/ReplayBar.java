package tricade.screen.replay;

import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import tricade.core.Ticks;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.input.Nav;
import tricade.input.Pointer;
import tricade.input.Stick;
import tricade.input.Stroke;
import tricade.play.replay.ReplayPlayer;
import tricade.ui.Button;
import tricade.ui.Buttons;
import tricade.ui.MenuItem;
import tricade.ui.Widgets;

/**
 * The controls of a replay. They lie below the picture, which makes room for them, and go away when
 * left alone.
 */
final class ReplayBar {
  static final Box BOX = new Box(0, 306, Frame.WIDTH, 54);

  /** Where the picture is while they show. */
  static final Box PICTURE = new Box(48, 0, 544, BOX.y());

  private static final int SHOWN_TICKS = Ticks.of(3);
  private static final int GAP = 4;

  /** A click beyond either end of the timeline goes to that end. */
  private static final Box TIMELINE_ROW = new Box(0, BOX.y(), Frame.WIDTH, 20);

  private record Control(Supplier<String> label, Runnable press) {}

  private final Timeline timeline;
  private final List<Control> controls = new ArrayList<>();
  private final Buttons buttons = new Buttons();
  private int ticksLeft = SHOWN_TICKS;

  ReplayBar(ReplayPlayer playback) {
    timeline =
        new Timeline(
            new Box(8, BOX.y() + 3, Frame.WIDTH - 110, 14),
            playback.length(),
            playback.replay().marks());
  }

  /** To the right of the last. */
  void add(Supplier<String> label, Runnable press) {
    controls.add(new Control(label, press));
    layOut();
  }

  /** By the labels as they are now. */
  private void layOut() {
    buttons.clear();
    buttons.addAll(
        Button.rowByLabel(
            new Box(GAP, BOX.y() + 21, Frame.WIDTH - 2 * GAP, Button.HEIGHT),
            controls.stream()
                .map(control -> new MenuItem(control.label().get(), control.press()))
                .toList()));
  }

  boolean shown() {
    return ticksLeft > 0;
  }

  void show() {
    ticksLeft = SHOWN_TICKS;
  }

  /** Left, right and Space are the replay's own, so up and down go from button to button. */
  void tick(Input input, IntConsumer seek) {
    Pointer pointer = input.pointer();
    int step = input.struck(KeyEvent.VK_TAB) ? 1 : input.stepY();
    boolean confirms = input.withoutSpaceKey().asks(Nav.CONFIRM);
    boolean wasShown = shown();
    ticksLeft =
        step != 0 || confirms || pointer.moved() || pointer.down() || pointer.clicked()
            ? SHOWN_TICKS
            : Math.max(0, ticksLeft - 1);
    if (!wasShown) {
      return;
    }
    if ((pointer.clicked() || (pointer.down() && pointer.moved()))
        && TIMELINE_ROW.contains(pointer.artX(), pointer.artY())) {
      seek.accept(timeline.tickAt(pointer.artX()));
    } else {
      buttons.focus(Math.floorMod(buttons.focus() + step, buttons.all().size()));
      buttons.tick(
          new Input(
              confirms ? List.of(Stroke.Key.of(KeyEvent.VK_ENTER)) : List.of(),
              Set.of(),
              pointer,
              Stick.CENTRED,
              false,
              List.of()));
    }
  }

  /** The stretch from the mark to the position is shaded, unless the mark is negative. */
  void draw(Frame frame, int position, int mark, String hint) {
    frame.fill(BOX, Palette.NIGHT);
    frame.fill(0, BOX.y(), Frame.WIDTH, 1, Palette.STEEL);
    timeline.draw(
        frame,
        position,
        mark < 0 ? 0 : Math.min(mark, position),
        mark < 0 ? 0 : Math.max(mark, position));
    PixelFont.right(
        frame,
        Ticks.clock(position) + " / " + Ticks.clock(timeline.length()),
        Frame.WIDTH - 6,
        BOX.y() + 3,
        Palette.WHITE);
    layOut();
    buttons.draw(frame);
    Widgets.hint(frame, PixelFont.fit(hint, Frame.WIDTH - 8));
  }
}
