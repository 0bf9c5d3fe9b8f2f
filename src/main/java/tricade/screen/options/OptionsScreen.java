package tricade.screen.options;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tricade.core.Bounds;
import tricade.core.Platform;
import tricade.core.Text;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.pad.Gamepads;
import tricade.screen.Host;
import tricade.screen.Navigator;
import tricade.screen.PagePainter;
import tricade.screen.Screens;
import tricade.screen.SubScreen;
import tricade.store.Settings;
import tricade.ui.Button;
import tricade.ui.MenuItem;
import tricade.ui.Notices;
import tricade.ui.Widgets;

/** The options. Each takes effect at once; they are written on leaving. */
public final class OptionsScreen extends SubScreen {
  private static final Box PANEL = new Box(120, 34, 400, 234);
  private static final int ROW = 20;
  private static final int CONTROL_WIDTH = 170;

  private record Caption(String label, String note) {}

  private final Screens screens;
  private final PagePainter painter;
  private final Options options;
  private final Gamepads gamepads;
  private final Host host;
  private final Notices notices;
  private final List<Caption> captions = new ArrayList<>();

  public OptionsScreen(
      Navigator navigator,
      Screens screens,
      PagePainter painter,
      Options options,
      Gamepads gamepads,
      Host host,
      Notices notices) {
    super(navigator);
    this.screens = screens;
    this.painter = painter;
    this.options = options;
    this.gamepads = gamepads;
    this.host = host;
    this.notices = notices;
    Settings now = options.settings();

    slider(
        "MUSIC", "", Settings.VOLUME, 10, () -> now.musicVolume, value -> now.musicVolume = value);
    slider(
        "EFFECTS",
        "",
        Settings.VOLUME,
        10,
        () -> now.effectsVolume,
        value -> now.effectsVolume = value);
    toggle(
        "ASK BEFORE A REWIND",
        "Off: a run is rewound at once, and its score so far is recorded.",
        () -> now.askBeforeRewind,
        on -> now.askBeforeRewind = on);
    toggle(
        "FULLSCREEN",
        (Platform.current().hasNativeFullscreen() ? "Ctrl+Cmd+F" : "F11")
            + " or Alt+Enter does this at any time.",
        () -> now.fullscreen,
        host::setFullscreen);
    toggle(
        "WHOLE PIXELS",
        "On: perfectly square pixels, with bars around the picture.",
        () -> now.wholePixels,
        on -> now.wholePixels = on);
    toggle(
        "SCANLINES", "The look of a picture tube.", () -> now.scanlines, on -> now.scanlines = on);
    toggle(
        "REDUCED FLASHES",
        "No screen shake and no large flashes.",
        () -> now.reducedFlashes,
        on -> now.reducedFlashes = on);
    slider(
        "MOUSE SENSITIVITY",
        "At 100% the paddle stays under the pointer.",
        Settings.SENSITIVITY,
        25,
        () -> now.mouseSensitivity,
        value -> now.mouseSensitivity = value);
    toggle(
        "GAMEPADS",
        Platform.current().scansForPadsUnasked()
            ? "Turn them off if some device moves things by itself."
            : "macOS will ask you to allow Input Monitoring.",
        now::usesGamepads,
        on -> {
          now.gamepads = on;
          options.applyPads();
        });
    slider(
        "STICK DEAD ZONE",
        "Raise it if things drift by themselves.",
        Settings.DEAD_ZONE,
        5,
        () -> now.deadZone,
        value -> now.deadZone = value);
    toggle(
        "KEEP SCORES",
        "Off: the boards start empty at every launch. Kept scores are not erased.",
        () -> now.keepScores,
        on -> {
          now.keepScores = on;
          options.applyKeepScores();
        });
    buttons.addAll(
        Button.centredRow(
            298,
            120,
            List.of(
                new MenuItem("CONTROLS", () -> navigator.show(screens.controls())),
                new MenuItem("SET UP A PAD", this::setUpPad),
                new MenuItem("BACK", this::back))));
  }

  @Override
  protected void back() {
    options.save();
    super.back();
  }

  @Override
  public void draw(Frame frame) {
    painter.drawPage(frame, "OPTIONS", PANEL, Palette.CYAN);
    for (int i = 0; i < captions.size(); i++) {
      PixelFont.left(
          frame,
          captions.get(i).label(),
          PANEL.x() + 18,
          rowTop(i) + 1,
          i == buttons.focus() ? Palette.WHITE : Palette.RED);
    }
    String note = buttons.focus() < captions.size() ? captions.get(buttons.focus()).note() : "";
    if (!note.isEmpty()) {
      Widgets.panel(
          frame,
          new Box(
              Widgets.CENTRE - PixelFont.width(note) / 2 - 10, 272, PixelFont.width(note) + 20, 21),
          Palette.STEEL);
      PixelFont.centred(frame, note, Widgets.CENTRE, 275, Palette.SKY);
    }
    buttons.draw(frame);
    drawProblems(frame);
    painter.drawHint(frame, "↑ ↓ choose   •   ← → change   •   {back} back");
  }

  private void setUpPad() {
    if (options.settings().usesGamepads()) {
      navigator.show(screens.padSetup());
    } else {
      notices.post("Turn gamepads on first.");
    }
  }

  private void drawProblems(Frame frame) {
    List<String> lines =
        Stream.concat(
                host.soundProblem().map(cause -> "No sound: " + cause).stream(),
                gamepads.problem().map(cause -> "No gamepads: " + cause).stream())
            .toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = PixelFont.fit(Text.oneLine(lines.get(i)), Frame.WIDTH - 40);
      Box strip = Box.around(Widgets.CENTRE, 326 + i * 13, PixelFont.width(line) + 12, 13);
      frame.fill(strip, Palette.NIGHT);
      PixelFont.centred(frame, line, Widgets.CENTRE, strip.y() - 1, Palette.YELLOW);
    }
  }

  private void toggle(String label, String note, BooleanSupplier get, Consumer<Boolean> set) {
    choice(
        label,
        note,
        () -> get.getAsBoolean() ? "ON" : "OFF",
        by -> set.accept(!get.getAsBoolean()));
  }

  private void choice(String label, String note, Supplier<String> value, IntConsumer turn) {
    buttons.add(Button.turning(addRow(label, note), turn, value));
  }

  private void slider(
      String label, String note, Bounds bounds, int step, IntSupplier get, IntConsumer set) {
    buttons.add(
        Button.turning(
            addRow(label, note),
            by -> {
              set.accept((int) bounds.clamp(get.getAsInt() + by * step));
              options.applyVolumes();
            },
            (frame, box, focused, age) -> {
              Widgets.gauge(
                  frame,
                  new Box(box.x() + 20, box.y() + 6, 92, 5),
                  get.getAsInt() / bounds.max(),
                  Palette.CYAN);
              PixelFont.right(
                  frame, get.getAsInt() + "%", box.right() - 20, box.y() + 1, Palette.WHITE);
            }));
  }

  /** Returns where the row's control goes. */
  private Box addRow(String label, String note) {
    captions.add(new Caption(label, note));
    return new Box(
        PANEL.right() - 16 - CONTROL_WIDTH,
        rowTop(captions.size() - 1),
        CONTROL_WIDTH,
        Button.HEIGHT);
  }

  private static int rowTop(int row) {
    return PANEL.y() + 10 + row * ROW;
  }
}
