package tricade.screen.options;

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
import tricade.screen.Host;
import tricade.screen.Navigator;
import tricade.screen.PagePainter;
import tricade.screen.SubScreen;
import tricade.ui.Button;
import tricade.ui.MenuItem;
import tricade.ui.Notices;
import tricade.ui.Widgets;

/** Asks for each of a pad's controls in turn, and remembers the answers under the pad's name. */
public final class PadSetupScreen extends SubScreen {
  private record Step(int key, String what, boolean optional) {}

  private static final List<Step> STEPS =
      List.of(
          new Step(PadKey.UP, "Up", false),
          new Step(PadKey.DOWN, "Down", false),
          new Step(PadKey.LEFT, "Left", false),
          new Step(PadKey.RIGHT, "Right", false),
          new Step(PadKey.SOUTH, "the bottom button, to fire", false),
          new Step(PadKey.EAST, "the right button, to go back", false),
          new Step(PadKey.START, "Start, to pause", true),
          new Step(PadKey.WEST, "the left button", true),
          new Step(PadKey.LEFT_SHOULDER, "the left shoulder button", true));
  private static final Box PANEL = new Box(130, 48, 380, 256);
  private static final int WAIT_TICKS = Ticks.of(8);

  private final PagePainter painter;
  private final Options options;
  private final Notices notices;
  private final Map<String, String> answers = new LinkedHashMap<>();
  private List<PadState> before = List.of();

  /** The pad that gave the first answer. */
  private @Nullable PadState pad;

  private int step;
  private int waited;

  /** The last press was of a control that an earlier step has taken. */
  private boolean taken;

  public PadSetupScreen(
      Navigator navigator, PagePainter painter, Options options, Notices notices, Host host) {
    super(navigator);
    this.painter = painter;
    this.options = options;
    this.notices = notices;
    host.lookForPads();
    buttons.addAll(
        Button.centredRow(
            314,
            150,
            List.of(
                new MenuItem("FORGET ALL SET-UPS", this::forget),
                new MenuItem("CANCEL", this::back))));
    buttons.focus(1);
  }

  @Override
  public void tick(Input input) {
    if (step == STEPS.size()) {
      // The last button is let go first, or it would at once work the options.
      if (input.pads().stream().allMatch(each -> each.held().isEmpty()) || ++waited > WAIT_TICKS) {
        finish();
      }
      return;
    }
    List<PadState> heard =
        input.pads().stream().filter(each -> pad == null || each.id().equals(pad.id())).toList();
    if (pad != null && heard.isEmpty()) {
      // The remaining steps would time out, and be saved as buttons that the pad lacks.
      notices.post("The pad was unplugged, so its set-up is cancelled.");
      back();
      return;
    }
    heard.forEach(this::listenTo);
    before = input.pads();
    if (step < STEPS.size() && ++waited > WAIT_TICKS) {
      // Someone with only a pad that does not work yet can still leave, by waiting.
      if (STEPS.get(step).optional()) {
        nextStep();
      } else {
        back();
      }
    }
    super.tick(input.withoutPadKeys());
  }

  @Override
  public void draw(Frame frame) {
    painter.drawPage(frame, "SET UP A PAD", PANEL, Palette.CYAN);
    String title =
        pad != null
            ? pad.name()
            : before.isEmpty() ? "No pad is connected" : "Use the pad that you want to set up";
    PixelFont.centred(
        frame,
        PixelFont.fit(title, PANEL.width() - 20),
        Widgets.CENTRE,
        PANEL.y() + 10,
        Palette.SKY);
    for (int i = 0; i < STEPS.size(); i++) {
      Box row = new Box(PANEL.x() + 20, PANEL.y() + 34 + 22 * i, PANEL.width() - 40, Button.HEIGHT);
      boolean answered = answers.containsKey(KeyNames.id(STEPS.get(i).key()));
      if (i == step) {
        Widgets.button(frame, row, "Press " + STEPS.get(i).what(), true, waited / 20 % 2 == 0);
      } else {
        PixelFont.centred(
            frame,
            "Press " + STEPS.get(i).what(),
            Widgets.CENTRE,
            row.y() + 1,
            answered ? Palette.GREEN : Palette.GREY);
        PixelFont.right(
            frame,
            answered ? "OK" : i < step ? "none" : "",
            row.right(),
            row.y() + 1,
            answered ? Palette.GREEN : Palette.GREY);
      }
    }
    Widgets.gauge(
        frame,
        new Box(PANEL.x() + 20, PANEL.bottom() - 14, PANEL.width() - 40, 3),
        1 - (double) waited / WAIT_TICKS,
        Palette.CYAN);
    buttons.draw(frame);
    Widgets.hint(frame, hint());
  }

  private String hint() {
    boolean optional = step < STEPS.size() && STEPS.get(step).optional();
    if (taken) {
      return "That one is already used: press another"
          + (optional ? ", or wait" : "")
          + "   •   ESC cancels";
    }
    return optional
        ? "Wait, if the pad has no such button   •   ESC cancels"
        : "ESC, or waiting, cancels";
  }

  private void listenTo(PadState now) {
    Set<String> held =
        before.stream()
            .filter(earlier -> earlier.id().equals(now.id()))
            .findFirst()
            .orElse(now)
            .controls();
    List<String> pressed =
        now.controls().stream().filter(control -> !held.contains(control)).toList();
    taken |= pressed.stream().anyMatch(answers::containsValue);
    pressed.stream()
        .filter(control -> !answers.containsValue(control))
        .findFirst()
        .filter(control -> step < STEPS.size())
        .ifPresent(
            control -> {
              pad = now;
              answers.put(KeyNames.id(STEPS.get(step).key()), control);
              nextStep();
            });
  }

  private void nextStep() {
    step++;
    taken = false;
    waited = 0;
  }

  private void finish() {
    String name = Objects.requireNonNull(pad).name();
    options.settings().padLayouts.put(name, answers);
    keep(name + " is set up.");
  }

  private void forget() {
    options.settings().padLayouts.clear();
    keep("Every pad has its usual layout again.");
  }

  private void keep(String notice) {
    options.applyPads();
    options.save();
    notices.post(notice);
    back();
  }
}
