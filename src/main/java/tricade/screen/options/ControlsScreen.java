package tricade.screen.options;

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
  private static final Box PANEL = new Box(8, 52, 624, 244);
  private static final int ROW = 19;
  private static final int WAIT_TICKS = Ticks.of(5);

  /** The first player has three keys and a pad button, and the friend one of each. */
  private static final int KEYS = 3;

  private static final int PAD = KEYS;
  private static final int FRIENDS_KEY = PAD + 1;
  private static final int FRIENDS_PAD = PAD + 2;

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
    for (Stroke.Key key : input.keys()) {
      if (listening != null && !key.repeat() && accept(place, key.code())) {
        listening = null;
      }
    }
  }

  @Override
  public void draw(Frame frame) {
    painter.drawPage(frame, "CONTROLS", PANEL, game().colour());
    int top = PANEL.y() + 3;
    PixelFont.centred(frame, "YOUR KEYS", box(0, 1).centreX(), top, Palette.SKY);
    PixelFont.centred(frame, "YOUR PAD", box(0, PAD).centreX(), top, Palette.SKY);
    PixelFont.centred(frame, "FRIEND'S KEY", box(0, FRIENDS_KEY).centreX(), top, Palette.ORANGE);
    PixelFont.centred(frame, "FRIEND'S PAD", box(0, FRIENDS_PAD).centreX(), top, Palette.ORANGE);
    List<KeySlot> slots = KeySlot.all(game());
    for (int row = 0; row < slots.size(); row++) {
      int y = box(row, 0).y() + 1;
      PixelFont.left(frame, slots.get(row).label(), PANEL.x() + 10, y, Palette.RED);
      if (slots.get(row).isShared()) {
        PixelFont.centred(
            frame, "the same for both", box(row, FRIENDS_PAD).x() - 2, y, Palette.GREY);
      }
    }
    buttons.draw(frame);
    Widgets.panel(frame, new Box(PANEL.x(), 299, PANEL.width(), 21), Palette.STEEL);
    Optional<String> clash = firstClash();
    PixelFont.centred(
        frame,
        clash.orElse("A key with an orange mark is lent to a friend who plays on the keyboard."),
        Widgets.CENTRE,
        302,
        clash.isPresent() ? Palette.YELLOW : Palette.SKY);
    painter.drawHint(
        frame,
        listening == null
            ? "{confirm} rebind  •  {back} back  •  ESC always pauses, and F1 is always the console"
            : "DELETE clears  •  ESC, or waiting, leaves it as it is");
  }

  private void turn(int by) {
    gameIndex = Math.floorMod(gameIndex + by, games.size());
    buttons.clear();
    buttons.add(
        Button.turning(
            new Box(Widgets.CENTRE - 90, 32, 180, Button.HEIGHT),
            this::turn,
            () -> Widgets.capitals(game().id())));
    List<KeySlot> slots = KeySlot.all(game());
    for (int row = 0; row < slots.size(); row++) {
      KeySlot slot = slots.get(row);
      for (int column = 0; column <= PAD; column++) {
        add(row, new Place(() -> slot, column));
      }
      if (!slot.isShared()) {
        Action action = game().keys().actions().get(row);
        add(row, new Place(() -> bindings.friendsSlot(game(), action), FRIENDS_KEY));
        add(row, new Place(() -> bindings.friendsSlot(game(), action), FRIENDS_PAD));
      }
    }
    buttons.addAll(
        Button.centredRow(
            324,
            120,
            List.of(
                new MenuItem("RESET", () -> bindings.reset(game())),
                new MenuItem("BACK", this::back))));
  }

  private void add(int row, Place place) {
    buttons.add(
        new Button(
            "",
            box(row, place.column()),
            face(place),
            () -> {
              listening = place;
              ticksLeft = WAIT_TICKS;
            },
            null));
  }

  private Button.Face face(Place place) {
    Button.Face label =
        Button.labelled(
            () ->
                place.equals(listening)
                    ? "PRESS… " + Ticks.wholeSeconds(ticksLeft)
                    : keyAt(place).map(bindings::label).orElse("-"));
    return (frame, box, focused, age) -> {
      label.draw(frame, box, focused, age);
      KeySlot slot = place.slot().get();
      if (keyAt(place).flatMap(key -> bindings.clash(game(), slot, key)).isPresent()) {
        frame.border(box, Palette.YELLOW);
        frame.draw(Widgets.SPRITES.still("warning"), box.x() + 3, box.y() + 4);
      } else if (keyAt(place).filter(key -> bindings.isLent(game(), slot, key)).isPresent()) {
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
            return Optional.of(
                "Clash in "
                    + Widgets.capitals(game.id())
                    + ": "
                    + bindings.label(key)
                    + " is both "
                    + name(slot)
                    + " and "
                    + name(other.get()));
          }
        }
      }
    }
    return Optional.empty();
  }

  private static String name(KeySlot slot) {
    return (slot.isOfFriend() ? "the friend's " : "") + slot.label();
  }

  private Game game() {
    return games.get(gameIndex);
  }

  private static Box box(int row, int column) {
    return new Box(
        PANEL.x() + 76 + column * 89 + (column >= FRIENDS_KEY ? 10 : 0),
        PANEL.y() + 18 + row * ROW,
        85,
        Button.HEIGHT - 1);
  }
}
