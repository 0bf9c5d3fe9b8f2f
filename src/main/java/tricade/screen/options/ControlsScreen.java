package tricade.screen.options;

import static tricade.language.Messages.tr;
import static tricade.screen.options.ControlsTable.FRIENDS_KEY;
import static tricade.screen.options.ControlsTable.FRIENDS_PAD;
import static tricade.screen.options.ControlsTable.KEYS;
import static tricade.screen.options.ControlsTable.PAD;
import static tricade.screen.options.ControlsTable.PANEL;

import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tricade.core.Action;
import tricade.core.Ticks;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.input.PadKey;
import tricade.input.Stroke;
import tricade.play.Game;
import tricade.screen.Navigator;
import tricade.screen.PagePainter;
import tricade.screen.SubScreen;
import tricade.screen.controls.Bindings;
import tricade.screen.controls.KeySlot;
import tricade.ui.Button;
import tricade.ui.MenuItem;
import tricade.ui.Widgets;

/** Rebinds a game's actions for both players. Clashes show in yellow. */
public final class ControlsScreen extends SubScreen {

  private static final int MARK = 9;
  private static final int WAIT_TICKS = Ticks.of(5);

  /**
   * One place in the table. The friend's slots follow from the first player's keys, so they are
   * looked up anew.
   */
  private record Place(Supplier<KeySlot> slot, int column) {
    boolean pad() {
      return column == PAD || column == FRIENDS_PAD;
    }
  }

  private final PagePainter painter;
  private final Bindings bindings;
  private final Options options;
  private final List<Game> games;
  private ControlsTable table;
  private int gameIndex;
  private @Nullable Place listening;
  private int ticksLeft;

  /** Takes a reset back, until another key is bound or another game shown. */
  private @Nullable Runnable undoReset;

  public ControlsScreen(
      Navigator navigator,
      PagePainter painter,
      Bindings bindings,
      Options options,
      List<Game> games) {
    super(navigator);
    this.options = options;
    this.painter = painter;
    this.bindings = bindings;
    this.games = games;
    gameIndex = session().map(session -> games.indexOf(session.game())).orElse(0);
    table = layOut();
  }

  @Override
  public boolean capturesKeys() {
    return listening != null;
  }

  @Override
  public void tick(Input input) {
    if (listening == null) {
      super.tick(input);
    } else {
      listen(listening, input);
    }
    options.saveAfter(input);
  }

  private void listen(Place place, Input input) {
    listening = --ticksLeft == 0 || input.pressed(KeyEvent.VK_ESCAPE) ? null : listening;
    for (Stroke.Key key : input.keys()) {
      if (listening != null && !key.repeat() && accept(place, key.code())) {
        listening = null;
        undoReset = null;
        table = layOut();
      }
    }
  }

  @Override
  public void draw(Frame frame) {
    painter.drawPage(frame, tr("CONTROLS"), PANEL, game().colour());
    table.draw(frame);
    buttons.draw(frame);
    Widgets.panel(frame, new Box(PANEL.x(), 299, PANEL.width(), 21), Palette.STEEL);
    Optional<String> clash = firstClash();
    PixelFont.centred(
        frame,
        clash.orElse(
            tr("A key with an orange mark is lent to a friend who plays on the keyboard.")),
        Widgets.CENTRE,
        302,
        clash.isPresent() ? Palette.YELLOW : Palette.SKY);
    drawHint(frame);
  }

  private void drawHint(Frame frame) {
    if (listening == null) {
      String fixedKeys = tr("ESC always pauses, and F1 is always the console");
      // Translators: {confirm} and {back} stand for keys, and stay as they are.
      painter.drawHint(
          frame, tr("{confirm} rebind  •  {back} back") + "  •  " + fixedKeys, fixedKeys);
    } else {
      // Translators: DELETE and ESC are keys.
      painter.drawHint(frame, tr("DELETE clears  •  ESC, or waiting, leaves it as it is"));
    }
  }

  private void turn(int by) {
    gameIndex = Math.floorMod(gameIndex + by, games.size());
    undoReset = null;
    table = layOut();
  }

  /** Makes the buttons anew, in a table with room for the keys that are now bound. */
  private ControlsTable layOut() {
    List<List<Place>> rows = KeySlot.all(game()).stream().map(this::places).toList();
    ControlsTable sized =
        new ControlsTable(
            game(),
            column ->
                rows.stream()
                    .flatMap(List::stream)
                    .filter(place -> place.column() == column)
                    .mapToInt(this::widthOf)
                    .max()
                    .orElse(0));
    buttons.clear();
    buttons.add(
        Button.turning(
            new Box(Widgets.CENTRE - 90, 32, 180, Button.HEIGHT),
            this::turn,
            () -> Widgets.capitals(game().id())));
    for (int row = 0; row < rows.size(); row++) {
      for (Place place : rows.get(row)) {
        add(sized.cell(row, place.column()), place);
      }
    }
    buttons.addAll(
        Button.centredRow(
            324,
            120,
            List.of(
                new MenuItem(
                    undoReset == null ? tr("RESET") : tr("UNDO THE RESET"), this::resetOrUndo),
                new MenuItem(tr("BACK"), this::back))));
    return sized;
  }

  private void resetOrUndo() {
    if (undoReset == null) {
      undoReset = bindings.reset(game());
    } else {
      undoReset.run();
      undoReset = null;
    }
    table = layOut();
  }

  private List<Place> places(KeySlot slot) {
    List<Place> places = new ArrayList<>();
    for (int column = 0; column <= PAD; column++) {
      places.add(new Place(() -> slot, column));
    }
    Action action = slot.action();
    if (action != null) {
      places.add(new Place(() -> bindings.friendsSlot(game(), action), FRIENDS_KEY));
      places.add(new Place(() -> bindings.friendsSlot(game(), action), FRIENDS_PAD));
    }
    return places;
  }

  private String keyLabel(Place place) {
    return keyAt(place).map(bindings::label).orElse("-");
  }

  /** Of its label, with room for a mark beside that. */
  private int widthOf(Place place) {
    return PixelFont.width(keyLabel(place)) + (clashes(place) || isLent(place) ? 2 * MARK : 0);
  }

  private boolean clashes(Place place) {
    return keyAt(place).flatMap(key -> bindings.clash(game(), place.slot().get(), key)).isPresent();
  }

  private boolean isLent(Place place) {
    return keyAt(place).filter(key -> bindings.isLent(game(), place.slot().get(), key)).isPresent();
  }

  private String waiting(Box cell) {
    int seconds = Ticks.wholeSeconds(ticksLeft);
    // Translators: asks for a key, and counts down the seconds. Ten letters at most.
    String request = tr("PRESS… %d", seconds);
    return Button.widthFor(List.of(request), 0) <= cell.width() ? request : "… " + seconds;
  }

  private void add(Box cell, Place place) {
    buttons.add(
        new Button(
            "",
            cell,
            face(place),
            () -> {
              listening = place;
              ticksLeft = WAIT_TICKS;
            },
            null));
  }

  private Button.Face face(Place place) {
    return (frame, box, focused, age) -> {
      Button.labelled(() -> place.equals(listening) ? waiting(box) : keyLabel(place))
          .draw(frame, box, focused, age);
      if (place.equals(listening)) {
        return;
      } else if (clashes(place)) {
        frame.border(box, Palette.YELLOW);
        frame.draw(Widgets.SPRITES.still("warning"), box.x() + 3, box.y() + 4);
      } else if (isLent(place)) {
        PixelFont.right(frame, "▶", box.right() - 4, box.y() + 1, Palette.ORANGE);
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
    KeySlot slot = place.slot().get();
    List<Integer> keys = new ArrayList<>(bindings.keys(slot));
    int index = keyAt(place).map(keys::indexOf).orElse(keys.size());
    keyAt(place).ifPresent(keys::remove);
    if (!clears) {
      keys.add(index, code);
    }
    bindings.bind(slot, keys);
    return true;
  }

  private Optional<Integer> keyAt(Place place) {
    return bindings.keys(place.slot().get()).stream()
        .filter(key -> PadKey.isPad(key) == place.pad())
        .skip(place.column() < KEYS ? place.column() : 0)
        .findFirst();
  }

  /** Some slots are shared, so a clash may be in another game than the one shown. */
  private Optional<String> firstClash() {
    for (Game game : games) {
      for (KeySlot slot : bindings.slotsOfBoth(game)) {
        for (int key : bindings.keys(slot)) {
          Optional<KeySlot> other = bindings.clash(game, slot, key);
          if (other.isPresent()) {
            return Optional.of(clash(game, bindings.label(key), slot, other.get()));
          }
        }
      }
    }
    return Optional.empty();
  }

  /** The first player's slots come first, so the other is the friend's if either is. */
  private static String clash(Game game, String key, KeySlot slot, KeySlot other) {
    Object[] values = {Widgets.capitals(game.id()), key, slot.label(game), other.label(game)};
    if (slot.isOfFriend()) {
      // Translators: a game, a key, and two actions.
      return tr("Clash in %1$s: %2$s is both the friend's %3$s and the friend's %4$s", values);
    }
    return other.isOfFriend()
        // Translators: a game, a key, and two actions.
        ? tr("Clash in %1$s: %2$s is both %3$s and the friend's %4$s", values)
        // Translators: a game, a key, and two actions.
        : tr("Clash in %1$s: %2$s is both %3$s and %4$s", values);
  }

  private Game game() {
    return games.get(gameIndex);
  }
}
