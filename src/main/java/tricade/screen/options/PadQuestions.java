package tricade.screen.options;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tricade.core.Ticks;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.input.KeyNames;
import tricade.input.PadKey;
import tricade.input.PadState;
import tricade.input.pad.PadLayouts;
import tricade.language.Message;
import tricade.ui.Widgets;

/** Asks for some of a pad's controls in turn, with a picture of each, and collects the answers. */
final class PadQuestions {
  /** One control to ask for. A pad may lack an optional one, which waiting passes over. */
  record Step(int key, Message request, boolean optional) {}

  /** How the asking has ended, if it has. */
  enum Result {
    ASKING,
    ANSWERED,
    TIMED_OUT,
    UNPLUGGED
  }

  static final List<Step> DIRECTIONS =
      List.of(
          new Step(PadKey.UP, msg("Press up"), false),
          new Step(PadKey.DOWN, msg("Press down"), false),
          new Step(PadKey.LEFT, msg("Press left"), false),
          new Step(PadKey.RIGHT, msg("Press right"), false));
  static final List<Step> MAIN_BUTTONS =
      List.of(
          new Step(PadKey.SOUTH, msg("Press the bottom button, to fire"), false),
          new Step(PadKey.EAST, msg("Press the right button, to go back"), false),
          new Step(PadKey.START, msg("Press Start, to pause"), true));
  static final List<Step> OTHER_BUTTONS =
      List.of(
          new Step(PadKey.WEST, msg("Press the left button"), true),
          new Step(PadKey.LEFT_SHOULDER, msg("Press the left shoulder button"), true),
          new Step(PadKey.RIGHT_SHOULDER, msg("Press the right shoulder button"), true));

  static final Box PANEL = new Box(150, 62, 340, 222);

  private static final int ROOM = PANEL.width() - 20;
  private static final int WAIT_TICKS = Ticks.of(8);

  private final List<Step> steps;
  private final Map<String, String> answers = new LinkedHashMap<>();
  private List<PadState> before = List.of();

  /** The pad that is being set up; null until one has answered. */
  private @Nullable PadState pad;

  private int step;
  private int waited;

  /** The last press was of a control that an earlier step has taken. */
  private boolean taken;

  PadQuestions(List<Step> steps, @Nullable PadState pad) {
    this.steps = steps;
    this.pad = pad;
  }

  String padName() {
    return Objects.requireNonNull(pad).name();
  }

  /** As the options store a layout. */
  Map<String, String> answers() {
    return answers;
  }

  Result tick(Input input) {
    if (step == steps.size()) {
      // The last button is let go first, or it would at once work the next screen.
      return input.pads().stream().allMatch(each -> each.held().isEmpty()) || ++waited > WAIT_TICKS
          ? Result.ANSWERED
          : Result.ASKING;
    }
    List<PadState> heard =
        input.pads().stream().filter(each -> pad == null || each.id().equals(pad.id())).toList();
    if (pad != null && heard.isEmpty()) {
      return Result.UNPLUGGED;
    }
    heard.forEach(this::listenTo);
    before = input.pads();
    if (step < steps.size() && ++waited > WAIT_TICKS) {
      if (!steps.get(step).optional()) {
        return Result.TIMED_OUT;
      }
      nextStep();
    }
    return Result.ASKING;
  }

  void draw(Frame frame) {
    String title =
        pad != null
            ? PixelFont.fit(pad.name(), ROOM)
            : before.isEmpty()
                ? tr("No pad is connected")
                : tr("Use the pad that you want to set up");
    PixelFont.centred(
        frame, PixelFont.wrapEvenly(title, ROOM), Widgets.CENTRE, PANEL.y() + 10, Palette.SKY);
    Step shown = steps.get(Math.min(step, steps.size() - 1));
    PadPicture.draw(frame, PANEL.y() + 80, shown.key(), waited);
    List<String> request =
        PixelFont.wrapEvenly(
            step < steps.size() ? shown.request().shown() : tr("That is all"), ROOM);
    int below =
        PixelFont.centred(
            frame, request, Widgets.CENTRE, PANEL.y() + 142 - 6 * request.size(), Palette.WHITE);
    PixelFont.centred(
        frame,
        taken
            ? tr("That one is used already")
            : shown.optional() && step < steps.size() ? tr("Wait, if the pad has none") : "",
        Widgets.CENTRE,
        below + 4,
        Palette.YELLOW);
    for (int i = 0; i < steps.size(); i++) {
      Widgets.gauge(
          frame,
          Box.around(Widgets.CENTRE + 7 * (2 * i + 1 - steps.size()), PANEL.bottom() - 36, 8, 8),
          i <= step ? 1 : 0,
          i < step ? Palette.GREEN : Palette.YELLOW);
    }
    Widgets.gauge(
        frame,
        new Box(PANEL.x() + 20, PANEL.bottom() - 14, PANEL.width() - 40, 3),
        1 - (double) waited / WAIT_TICKS,
        Palette.CYAN);
  }

  private void listenTo(PadState now) {
    Set<String> held =
        before.stream()
            .filter(earlier -> earlier.id().equals(now.id()))
            .findFirst()
            .orElse(now)
            .controls();
    boolean wantsButton = step < steps.size() && !DIRECTIONS.contains(steps.get(step));
    // A thumb that rests on the d-pad or the stick must not become a button.
    List<String> pressed =
        now.controls().stream()
            .filter(
                control -> !held.contains(control) && !(wantsButton && PadLayouts.steers(control)))
            .toList();
    taken |= pressed.stream().anyMatch(answers::containsValue);
    pressed.stream()
        .filter(control -> !answers.containsValue(control) && step < steps.size())
        .findFirst()
        .ifPresent(
            control -> {
              pad = now;
              answers.put(KeyNames.id(steps.get(step).key()), control);
              nextStep();
            });
  }

  private void nextStep() {
    step++;
    taken = false;
    waited = 0;
  }
}
