package tricade.screen.run;

import static tricade.language.Messages.tr;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import tricade.core.Action;
import tricade.core.Ticks;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Device;
import tricade.input.Input;
import tricade.input.Nav;
import tricade.input.PadKey;
import tricade.input.PadState;
import tricade.play.Game;
import tricade.screen.controls.Bindings;
import tricade.screen.controls.KeySlot;
import tricade.screen.controls.Seats;
import tricade.screen.controls.TeamControls;
import tricade.ui.MenuItem;
import tricade.ui.Widgets;

/**
 * The plate at which a friend joins, and which says who plays on which side. A pad joins only by a
 * long press, so that no tap of a lone player can.
 */
public final class JoinPlate {
  private static final int HOLD_TICKS = Ticks.of(0.6);

  private final Seats seats;
  private final Bindings bindings;
  private final Game game;
  private final Box box;
  private List<PadState> pads = List.of();
  private int startHeld;

  /** Until someone is at the keyboard or the mouse, a single pad is the first player's. */
  private boolean deskInUse;

  private int age;

  public JoinPlate(Seats seats, Bindings bindings, Game game, Box box) {
    this.seats = seats;
    this.bindings = bindings;
    this.game = game;
    this.box = box;
    deskInUse = !bindings.padInUse();
  }

  /** Returns the input without whatever joined or left, which is not meant for the menu. */
  public Input listen(Input input) {
    follow(input);
    deskInUse |= !bindings.padInUse();
    Optional<PadState> holder =
        pads.stream()
            .filter(pad -> pad.held().contains(PadKey.START) && (deskInUse || pads.size() > 1))
            .findFirst();
    startHeld = holder.isPresent() ? startHeld + 1 : 0;
    if (startHeld == HOLD_TICKS) {
      toggle(new Device.Gamepad(holder.orElseThrow().id()));
    } else if (input.pressedAny(joinKeys())) {
      toggle(new Device.Keys());
    } else if (!seats.joined()
        && input.pointer().clicked()
        && box.contains(input.pointer().artX(), input.pointer().artY())) {
      seats.join(new Device.Mouse());
    } else {
      return input;
    }
    return Input.NONE;
  }

  /** For a screen on which nobody can join or leave. */
  void follow(Input input) {
    age++;
    pads = input.pads();
  }

  /** What a team can change before a run. */
  public List<MenuItem> choicesBeforeRun() {
    return seats.joined()
        ? List.of(
            new MenuItem(tr("SWAP"), seats::swapSides), new MenuItem(tr("LEAVE"), seats::leave))
        : List.of();
  }

  /** A run for two stays one, so nobody can leave it. */
  List<MenuItem> choicesInRun(boolean contest) {
    return List.of(
        new MenuItem(contest ? tr("TRADE PADDLES") : tr("SWAP SIDES"), seats::swapSides),
        new MenuItem(tr("FRIEND'S DEVICE"), () -> changeDevice(contest)));
  }

  /** In a contest the score belongs to a side, so each player stays on theirs. */
  private void changeDevice(boolean keepingSides) {
    int before = friendsSide();
    seats.changeDevice(pads);
    if (keepingSides && friendsSide() != before) {
      seats.swapSides();
    }
  }

  private int friendsSide() {
    return seats.friendsSide(bindings.friendSitsLeft(game, seats.device(pads)));
  }

  public void draw(Frame frame) {
    if (seats.joined()) {
      drawTeam(frame, action -> true);
      return;
    }
    Widgets.panel(frame, box, Palette.STEEL);
    PixelFont.left(
        frame,
        Widgets.playerName(1),
        box.x() + 8,
        box.centreY() - 7,
        age / 30 % 2 == 0 ? Widgets.playerColour(1) : Palette.GREY);
    List<String> lines =
        PixelFont.wrap(
            tr(
                "A friend joins with %1$s, with a click here, or by holding %2$s on a pad",
                bindings.describe(joinKeys(), false), bindings.label(PadKey.START)),
            box.width() - 48);
    for (int i = 0; i < lines.size(); i++) {
      PixelFont.left(
          frame,
          lines.get(i),
          box.x() + 40,
          box.centreY() - 1 + (2 * i - lines.size()) * PixelFont.LINE / 2,
          Palette.SILVER);
    }
    if (startHeld > 0 && startHeld < HOLD_TICKS) {
      Widgets.gauge(
          frame,
          new Box(box.x() + 4, box.bottom() - 4, box.width() - 8, 2),
          (double) startHeld / HOLD_TICKS,
          Widgets.playerColour(1));
    }
  }

  void drawTeam(Frame frame, Predicate<Action> inMode) {
    Device friend = seats.device(pads);
    TeamControls team = new TeamControls(bindings, game, friend, friendsSide());
    Widgets.panel(frame, box, Widgets.playerColour(1));
    List<String> sides = List.of(tr("1UP LEFT"), tr("2UP RIGHT"));
    int indent = 20 + sides.stream().mapToInt(PixelFont::width).max().orElseThrow();
    int room = box.width() - indent - 6;
    boolean roomy =
        IntStream.range(0, 2)
            .allMatch(side -> PixelFont.width(team.describe(side, inMode)) <= room);
    for (int side = 0; side < 2; side++) {
      int y = box.centreY() - 13 + PixelFont.LINE * side;
      PixelFont.left(frame, sides.get(side), box.x() + 8, y, Widgets.playerColour(side));
      PixelFont.left(
          frame,
          PixelFont.fit(
              roomy ? team.describe(side, inMode) : team.describeBriefly(side, inMode), room),
          box.x() + indent,
          y,
          Palette.WHITE);
    }
    if (friend instanceof Device.Keys && keysClash()) {
      frame.draw(Widgets.SPRITES.still("warning"), box.right() - 14, box.y() + 4);
      PixelFont.right(
          frame, tr("KEYS CLASH"), box.right() - 18, box.centreY() - 13, Palette.YELLOW);
    }
  }

  private boolean keysClash() {
    return bindings.slotsOfBoth(game).stream()
        .filter(KeySlot::isOfFriend)
        .anyMatch(
            slot ->
                bindings.keys(slot).stream()
                    .anyMatch(key -> bindings.clash(game, slot, key).isPresent()));
  }

  /** The friend's key for fire; or F, if that is one which works the menu. */
  private List<Integer> joinKeys() {
    List<Integer> own =
        bindings.friendsKeymap(game, new Device.Keys()).keysOf(Action.FIRE).stream()
            .filter(key -> !Nav.has(key))
            .toList();
    return own.isEmpty() ? List.of(KeyEvent.VK_F) : own;
  }

  private void toggle(Device device) {
    if (seats.joined() && seats.device(pads).equals(device)) {
      seats.leave();
    } else {
      seats.join(device);
    }
  }
}
