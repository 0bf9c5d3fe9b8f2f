package tricade.screen.options;

import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tricade.core.Ticks;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.input.PadKey;
import tricade.input.Stroke;
import tricade.play.Game;
import tricade.screen.Bindings;
import tricade.screen.Navigator;
import tricade.screen.PagePainter;
import tricade.screen.SubScreen;
import tricade.ui.Button;
import tricade.ui.MenuItem;
import tricade.ui.Widgets;

/** Rebinds a game's actions: three keys and a pad button each. Clashes show in yellow. */
public final class ControlsScreen extends SubScreen {
  private static final Box PANEL = new Box(80, 66, 480, 204);
  private static final int KEY_COLUMNS = 3;
  private static final int ROW = 20;
  private static final int WAIT_TICKS = Ticks.of(5);

  /** One place in the table; the last column is the pad's. */
  private record Place(Bindings.Slot slot, int column) {
    boolean pad() {
      return column == KEY_COLUMNS;
    }
  }

  private final PagePainter painter;
  private final Bindings bindings;
  private final List<Game> games;
  private int gameIndex;
  private @Nullable Place listening;
  private int ticksLeft;

  public ControlsScreen(
      Navigator navigator, PagePainter painter, Bindings bindings, List<Game> games) {
    super(navigator);
    this.painter = painter;
    this.bindings = bindings;
    this.games = games;
    turn(session().map(session -> games.indexOf(session.game())).orElse(0));
  }

  @Override
  public boolean capturesKeys() {
    return listening != null;
  }

  @Override
  public void tick(Input input) {
    if (listening == null) {
      super.tick(input);
      return;
    }
    Place place = listening;
    listening = --ticksLeft == 0 || input.pressed(KeyEvent.VK_ESCAPE) ? null : listening;
    for (Stroke stroke : input.strokes()) {
      if (listening != null
          && stroke instanceof Stroke.Key key
          && !key.repeat()
          && accept(place, key.code())) {
        listening = null;
      }
    }
  }

  @Override
  public void draw(Frame frame) {
    painter.drawPage(frame, "CONTROLS", PANEL, game().colour());
    List<Bindings.Slot> slots = Bindings.slots(game());
    PixelFont.centred(frame, "KEYS", box(0, 1).centreX(), PANEL.y() + 6, Palette.RED);
    PixelFont.centred(frame, "PAD", box(0, KEY_COLUMNS).centreX(), PANEL.y() + 6, Palette.RED);
    for (int row = 0; row < slots.size(); row++) {
      PixelFont.left(
          frame, slots.get(row).label(), PANEL.x() + 14, box(row, 0).y() + 1, Palette.RED);
    }
    buttons.draw(frame);
    Widgets.panel(frame, new Box(PANEL.x(), 276, PANEL.width(), 21), Palette.STEEL);
    Optional<String> clash = firstClash();
    PixelFont.centred(
        frame,
        clash.orElse("Always: ESC pauses, F1 is the console, the stick steers."),
        Widgets.CENTRE,
        279,
        clash.isPresent() ? Palette.YELLOW : Palette.SKY);
    painter.drawHint(
        frame,
        listening == null
            ? "{confirm} rebind   •   {back} back"
            : "DELETE clears   •   ESC, or waiting, leaves it as it is");
  }

  private void turn(int by) {
    gameIndex = Math.floorMod(gameIndex + by, games.size());
    buttons.clear();
    buttons.add(
        Button.turning(
            new Box(Widgets.CENTRE - 90, 40, 180, Button.HEIGHT),
            this::turn,
            () -> Widgets.capitals(game().id())));
    List<Bindings.Slot> slots = Bindings.slots(game());
    for (int row = 0; row < slots.size(); row++) {
      for (int column = 0; column <= KEY_COLUMNS; column++) {
        Place place = new Place(slots.get(row), column);
        buttons.add(
            new Button(
                "",
                box(row, column),
                face(place),
                () -> {
                  listening = place;
                  ticksLeft = WAIT_TICKS;
                },
                null));
      }
    }
    buttons.addAll(
        Button.centredRow(
            310,
            120,
            List.of(
                new MenuItem("RESET", () -> bindings.reset(game())),
                new MenuItem("BACK", this::back))));
  }

  private Button.Face face(Place place) {
    Button.Face key =
        Button.labelled(
            () ->
                place.equals(listening)
                    ? "PRESS… " + Ticks.wholeSeconds(ticksLeft)
                    : keyAt(place).map(bindings::label).orElse("-"));
    return (frame, box, focused, age) -> {
      key.draw(frame, box, focused, age);
      if (keyAt(place).flatMap(code -> bindings.clash(game(), place.slot(), code)).isPresent()) {
        frame.border(box, Palette.YELLOW);
        frame.draw(Widgets.SPRITES.still("warning"), box.x() + 3, box.y() + 4);
      }
    };
  }

  /** Says whether that key settled it. */
  private boolean accept(Place place, int code) {
    boolean clears = code == KeyEvent.VK_DELETE;
    if (!clears
        && (PadKey.isPad(code) != place.pad()
            || PadKey.isStick(code)
            || code == KeyEvent.VK_UNDEFINED
            || Bindings.FIXED.contains(code))) {
      return false;
    }
    List<Integer> keys = new ArrayList<>(bindings.keys(place.slot()));
    int index = keyAt(place).map(keys::indexOf).orElse(keys.size());
    keyAt(place).ifPresent(keys::remove);
    if (!clears) {
      keys.add(index, code);
    }
    bindings.bind(place.slot(), keys);
    return true;
  }

  private Optional<Integer> keyAt(Place place) {
    return bindings.keys(place.slot()).stream()
        .filter(key -> PadKey.isPad(key) == place.pad())
        .skip(place.pad() ? 0 : place.column())
        .findFirst();
  }

  /** Pause and console are shared, so a clash may be in another game than the one shown. */
  private Optional<String> firstClash() {

    return games.stream()
        .flatMap(
            game ->
                Bindings.slots(game).stream()
                    .flatMap(
                        slot ->
                            bindings.keys(slot).stream()
                                .flatMap(
                                    key ->
                                        bindings.clash(game, slot, key).stream()
                                            .map(
                                                other ->
                                                    "Clash in "
                                                        + Widgets.capitals(game.id())
                                                        + ": "
                                                        + bindings.label(key)
                                                        + " is both "
                                                        + slot.label()
                                                        + " and "
                                                        + other.label()))))
        .findFirst();
  }

  private Game game() {
    return games.get(gameIndex);
  }

  private static Box box(int row, int column) {
    return new Box(
        PANEL.x() + 84 + column * 94 + (column == KEY_COLUMNS ? 10 : 0),
        PANEL.y() + 21 + row * ROW,
        90,
        Button.HEIGHT);
  }
}
