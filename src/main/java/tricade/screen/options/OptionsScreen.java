package tricade.screen.options;

import java.util.List;
import java.util.stream.Stream;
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

  private final Screens screens;
  private final PagePainter painter;
  private final Options options;
  private final Gamepads gamepads;
  private final Host host;
  private final Notices notices;
  private final OptionRows rows = new OptionRows(buttons, new Box(120, 44, 400, 214));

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

    rows.slider(
        "MUSIC",
        "",
        Settings.VOLUME,
        10,
        () -> now.musicVolume,
        value -> {
          now.musicVolume = value;
          options.applyVolumes();
        });
    rows.slider(
        "EFFECTS",
        "",
        Settings.VOLUME,
        10,
        () -> now.effectsVolume,
        value -> {
          now.effectsVolume = value;
          options.applyVolumes();
        });
    rows.toggle(
        "ASK BEFORE A REWIND",
        "Off: a run is rewound at once, and its score so far is recorded.",
        () -> now.askBeforeRewind,
        on -> now.askBeforeRewind = on);
    rows.toggle(
        "FULLSCREEN",
        (Platform.current().hasNativeFullscreen() ? "Ctrl+Cmd+F" : "F11")
            + " or Alt+Enter does this at any time.",
        () -> now.fullscreen,
        host::setFullscreen);
    rows.toggle(
        "WHOLE PIXELS",
        "On: perfectly square pixels, with bars around the picture.",
        () -> now.wholePixels,
        on -> now.wholePixels = on);
    rows.toggle(
        "SCANLINES", "The look of a picture tube.", () -> now.scanlines, on -> now.scanlines = on);

    rows.slider(
        "MOUSE SENSITIVITY",
        "At 100% the paddle stays under the pointer.",
        Settings.SENSITIVITY,
        25,
        () -> now.mouseSensitivity,
        value -> now.mouseSensitivity = value);
    rows.toggle(
        "GAMEPADS",
        Platform.current().scansForPadsUnasked()
            ? "Turn them off if some device moves things by itself."
            : "macOS will ask you to allow Input Monitoring.",
        now::usesGamepads,
        on -> {
          now.gamepads = on;
          options.applyPads();
        });
    rows.slider(
        "STICK DEAD ZONE",
        "Raise it if things drift by themselves.",
        Settings.DEAD_ZONE,
        5,
        () -> now.deadZone,
        value -> now.deadZone = value);
    rows.toggle(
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
                new MenuItem(
                    "ASSISTS",
                    () -> navigator.show(new AssistsScreen(navigator, painter, options))),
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
    painter.drawPage(frame, "OPTIONS", rows.panel(), Palette.CYAN);
    rows.draw(frame);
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
}
