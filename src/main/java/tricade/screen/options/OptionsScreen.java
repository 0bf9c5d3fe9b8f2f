package tricade.screen.options;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;
import static tricade.language.Messages.tr;

import java.util.List;
import java.util.stream.Stream;
import tricade.core.Platform;
import tricade.core.Text;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.gfx.SpriteSheet;
import tricade.input.Input;
import tricade.input.PadKey;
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

/** The options. Each takes effect, and is written, at once. */
public final class OptionsScreen extends SubScreen {

  private final Screens screens;
  private final PagePainter painter;
  private final Options options;
  private final Gamepads gamepads;
  private final Host host;
  private final Notices notices;
  private final OptionRows rows = new OptionRows(buttons, 33);
  private boolean byPad;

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
    rows.turning(
        msg("LANGUAGE"),
        OptionRows.NO_NOTE,
        by -> {
          options.turnLanguage(by);
          layOut();
        },
        (frame, box, focused, age) -> drawLanguage(frame, box));

    rows.slider(
        msg("MUSIC"),
        OptionRows.NO_NOTE,
        Settings.VOLUME,
        10,
        () -> now.musicVolume,
        value -> {
          now.musicVolume = value;
          options.applyVolumes();
        });
    rows.slider(
        msgc("volume of sound", "EFFECTS"),
        OptionRows.NO_NOTE,
        Settings.VOLUME,
        10,
        () -> now.effectsVolume,
        value -> {
          now.effectsVolume = value;
          options.applyVolumes();
        });
    rows.toggle(
        msg("ASK BEFORE A REWIND"),
        msg("Off: a run is rewound at once, and its score so far is recorded."),
        () -> now.askBeforeRewind,
        on -> now.askBeforeRewind = on);
    rows.toggle(
        msg("FULLSCREEN"),
        Platform.current().hasNativeFullscreen()
            ? msg("Ctrl+Cmd+F or Alt+Enter does this at any time.")
            : msg("F11 or Alt+Enter does this at any time."),
        () -> now.fullscreen,
        host::setFullscreen);
    rows.toggle(
        msg("WHOLE PIXELS"),
        msg("On: perfectly square pixels, with bars around the picture."),
        () -> now.wholePixels,
        on -> now.wholePixels = on);
    rows.toggle(
        msg("SCANLINES"),
        msg("The look of a picture tube."),
        () -> now.scanlines,
        on -> now.scanlines = on);

    rows.slider(
        msg("MOUSE SENSITIVITY"),
        // xgettext:no-java-printf-format
        msg("At 100% the paddle stays under the pointer."),
        Settings.SENSITIVITY,
        25,
        () -> now.mouseSensitivity,
        value -> now.mouseSensitivity = value);
    rows.toggle(
        msg("GAMEPADS"),
        Platform.current().scansForPadsUnasked()
            ? msg("Turn them off if some device moves things by itself.")
            : msg("macOS will ask you to allow Input Monitoring."),
        now::usesGamepads,
        this::usePads);
    rows.slider(
        msg("STICK DEAD ZONE"),
        msg("Raise it if things drift by themselves."),
        Settings.DEAD_ZONE,
        5,
        () -> now.deadZone,
        value -> now.deadZone = value);
    rows.toggle(
        msg("KEEP SCORES"),
        msg("Off: the boards start empty at every launch. Kept scores are not erased."),
        () -> now.keepScores,
        on -> {
          now.keepScores = on;
          options.applyKeepScores();
        });
  }

  @Override
  public void shown() {
    layOut();
  }

  private void layOut() {
    rows.layOut();
    buttons.addAll(
        Button.centredRow(
            303,
            120,
            List.of(
                new MenuItem(tr("CONTROLS"), () -> navigator.show(screens.controls())),
                new MenuItem(tr("ASSISTS"), () -> navigator.show(screens.assists())),
                new MenuItem(tr("SET UP A PAD"), this::setUpPad),
                new MenuItem(tr("BACK"), this::back))));
  }

  @Override
  public void tick(Input input) {
    byPad = input.keys().stream().anyMatch(key -> PadKey.isPad(key.code()));
    super.tick(input);
    options.saveAfter(input);
  }

  @Override
  protected void back() {
    options.save();
    super.back();
  }

  @Override
  public void draw(Frame frame) {
    painter.drawPage(frame, tr("OPTIONS"), rows.panel(), Palette.CYAN);
    rows.draw(frame, painter);
    buttons.draw(frame);
    drawProblems(frame);
  }

  /** The globe marks the row for someone who cannot read its label. */
  private void drawLanguage(Frame frame, Box box) {
    Bitmap globe = SpriteSheet.named("options").still("globe");
    String name = PixelFont.fit(options.language().ownName(), box.width() - 40 - globe.width);
    int left = box.centreX() - (globe.width + 4 + PixelFont.width(name)) / 2;
    frame.draw(globe, left, box.centreY() - globe.height / 2);
    PixelFont.left(frame, name, left + globe.width + 4, box.y() + 1, Palette.WHITE);
  }

  private void usePads(boolean on) {
    if (byPad && !on) {
      notices.post(tr("Use the keyboard or the mouse for this: a pad could not undo it."));
    } else {
      options.settings().gamepads = on;
      options.applyPads();
    }
  }

  private void setUpPad() {
    if (options.settings().usesGamepads()) {
      navigator.show(screens.padSetup());
    } else {
      notices.post(tr("Turn gamepads on first."));
    }
  }

  private void drawProblems(Frame frame) {
    List<String> lines =
        Stream.concat(
                host.soundProblem().map(cause -> tr("No sound: %s", cause)).stream(),
                gamepads.problem().map(cause -> tr("No gamepads: %s", cause)).stream())
            .toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = PixelFont.fit(Text.oneLine(lines.get(i)), Frame.WIDTH - 40);
      Box strip = Box.around(Widgets.CENTRE, 328 + i * 12, PixelFont.width(line) + 12, 12);
      frame.fill(strip, Palette.NIGHT);
      PixelFont.centred(frame, line, Widgets.CENTRE, strip.y() - 1, Palette.YELLOW);
    }
  }
}
