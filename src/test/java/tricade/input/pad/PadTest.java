package tricade.input.pad;

import static net.java.games.input.Component.Identifier.Axis.POV;
import static net.java.games.input.Component.Identifier.Axis.RZ;
import static net.java.games.input.Component.Identifier.Axis.X;
import static net.java.games.input.Component.Identifier.Axis.Y;
import static net.java.games.input.Component.Identifier.Axis.Z;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.java.games.input.Component;
import net.java.games.input.Component.Identifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tricade.core.Platform;
import tricade.core.Rng;
import tricade.input.Input;
import tricade.input.InputQueue;
import tricade.input.PadKey;
import tricade.input.PadState;
import tricade.input.Stick;

class PadTest {
  private Map<String, Map<Integer, String>> ownLayouts = Map.of();

  private PadState poll(Pad pad, int times) {
    IntStream.range(0, times).forEach(i -> pad.poll(ownLayouts));
    return pad.state();
  }

  private List<Integer> press(MockPad mock, Pad pad, Identifier control, float value) {
    mock.set(control, value);
    List<Integer> held = poll(pad, 6).held();
    mock.set(control, 0);
    return held;
  }

  @ParameterizedTest
  @CsvSource({
    "WINDOWS, Controller (XBOX 360 For Windows), 10, 0, 1, 7, A",
    "WINDOWS, Controller (Xbox One For Windows), 16, 0, 1, 7, A",
    "WINDOWS, Wireless Controller, 14, 1, 2, 9, CROSS",
    "WINDOWS, DualSense Wireless Controller, 15, 1, 2, 9, CROSS",
    "WINDOWS, Wireless Gamepad, 16, 0, 1, 9, B",
    "WINDOWS, USB Joystick, 12, 0, 1, 9, BOTTOM",
    "MAC, Xbox Wireless Controller, 15, 0, 1, 11, A",
    "MAC, Xbox Wireless Controller, 10, 0, 1, 7, A",
    "MAC, DUALSHOCK 4 Wireless Controller, 14, 1, 2, 9, CROSS",
    "MAC, Pro Controller, 16, 0, 1, 9, B",
    "WINDOWS, 8BitDo Pro 2, 15, 1, 0, 11, B",
    "WINDOWS, 8BitDo Ultimate 2C Wireless Controller, 16, 0, 1, 11, A",
    "WINDOWS, Controller (8BitDo Pro 2), 10, 0, 1, 7, A",
    "WINDOWS, Logitech Dual Action, 12, 1, 2, 9, A",
    "WINDOWS, usb gamepad, 10, 0, 1, 9, BOTTOM"
  })
  void numberedButtonsAreFoundByFamilyAndSystem(
      Platform platform, String name, int buttons, int south, int east, int start, String label) {
    MockPad mock = new MockPad(name, X, Y, Z, RZ, POV).numbered(buttons);
    Pad pad = mock.on(platform);
    assertThat(press(mock, pad, mock.button(south), 1))
        .as("bindings by number still work")
        .containsExactly(PadKey.SOUTH, PadKey.button(south));
    assertThat(press(mock, pad, mock.button(east), 1)).startsWith(PadKey.EAST);
    assertThat(press(mock, pad, mock.button(start), 1)).startsWith(PadKey.START);
    assertThat(press(mock, pad, POV, Component.POV.LEFT)).containsExactly(PadKey.LEFT);
    assertThat(pad.family().label(PadKey.SOUTH)).isEqualTo(label);
  }

  @ParameterizedTest
  @CsvSource({
    "Microsoft X-Box 360 pad, X",
    "Sony Interactive Entertainment Wireless Controller, TRIANGLE",
    "Nintendo Switch Pro Controller, X",
    "Logitech Gamepad F310, X",
    "Steam Deck, X"
  })
  void linuxNamesItsButtons(String name, String labelOfX) {
    MockPad mock =
        new MockPad(
            name,
            X,
            Y,
            POV,
            Identifier.Button.A,
            Identifier.Button.B,
            Identifier.Button.X,
            Identifier.Button.START);
    Pad pad = mock.on(Platform.LINUX);
    assertThat(press(mock, pad, Identifier.Button.A, 1)).startsWith(PadKey.SOUTH);
    assertThat(press(mock, pad, Identifier.Button.B, 1)).startsWith(PadKey.EAST);
    assertThat(press(mock, pad, Identifier.Button.START, 1)).startsWith(PadKey.START);
    assertThat(press(mock, pad, POV, Component.POV.DOWN)).containsExactly(PadKey.DOWN);
    assertThat(pad.family().label(press(mock, pad, Identifier.Button.X, 1).get(0)))
        .isEqualTo(labelOfX);
  }

  @Test
  void triggersAreWhereEachPadHasThem() {
    MockPad xbox = new MockPad("Controller (XBOX 360 For Windows)", X, Y, Z).numbered(10);
    assertThat(press(xbox, xbox.on(Platform.WINDOWS), Z, -1)).containsExactly(PadKey.RIGHT_TRIGGER);
    MockPad sony = new MockPad("Wireless Controller", X, Y, Z, RZ).numbered(14);
    assertThat(press(sony, sony.on(Platform.WINDOWS), Z, 1)).as("the right stick").isEmpty();
  }

  @Test
  void aWiredXboxPadOnMacHasItsDpadAmongTheButtons() {
    MockPad mock = new MockPad("Xbox 360 Wired Controller", X, Y).numbered(15);
    Pad pad = mock.on(Platform.MAC);
    assertThat(press(mock, pad, mock.button(13), 1)).startsWith(PadKey.LEFT);
    assertThat(press(mock, pad, mock.button(8), 1)).startsWith(PadKey.START);
  }

  @Test
  void aHatThatRestsAtUpOnMacIsTurnedBack() {
    MockPad mock =
        new MockPad("Xbox Wireless Controller", X, Y, POV).numbered(15).set(POV, Component.POV.UP);
    Pad pad = mock.on(Platform.MAC);
    assertThat(poll(pad, 100).held()).isEmpty();
    assertThat(press(mock, pad, POV, Component.POV.UP_RIGHT)).containsExactly(PadKey.UP);
    assertThat(press(mock, pad, POV, Component.POV.UP_LEFT)).containsExactly(PadKey.LEFT);
    assertThat(press(mock, pad, POV, Component.POV.OFF))
        .containsExactlyInAnyOrder(PadKey.UP, PadKey.LEFT);
    assertThat(press(mock, pad, POV, Component.POV.UP)).isEmpty();
  }

  @Test
  void pedalsAndSwitchesMoveNothingEvenOnceAButtonIsPressed() {
    MockPad mock = new MockPad("Pedals", X, Y).numbered(3).set(X, -1).set(Y, 1);
    Pad pad = mock.set(mock.button(2), 1).on(Platform.WINDOWS);
    assertThat(poll(pad, 200).held()).isEmpty();
    assertThat(press(mock, pad, mock.button(0), 1)).containsExactly(PadKey.SOUTH, PadKey.button(0));
    assertThat(pad.state().stick()).isEqualTo(Stick.CENTRED);
  }

  @Test
  void noiseMovesNothing() {
    MockPad mock = new MockPad("Pro Controller", X, Y).numbered(16);
    Pad pad = mock.on(Platform.WINDOWS);
    Rng rng = new Rng(1);
    for (int report = 0; report < 2000; report++) {
      IntStream.range(0, 16).forEach(i -> mock.set(mock.button(i), rng.below(2)));
      mock.set(X, (float) rng.between(-1, 1));
      assertThat(poll(pad, 2).stick()).isEqualTo(Stick.CENTRED);
    }
  }

  @Test
  void aStickThatWasHeldWhenThePadWasFoundSettles() {
    MockPad mock = new MockPad("Xbox", X, Y).set(X, 1);
    Pad pad = mock.on(Platform.WINDOWS);
    mock.set(X, 0);
    assertThat(poll(pad, 100).stick()).isEqualTo(Stick.CENTRED);
  }

  @Test
  void aPlayersOwnLayoutTakesThePlaceOfTheUsualOne() {
    ownLayouts =
        Map.of(
            "Retro",
            PadLayouts.stored(Map.of("PAD_UP", "-y", "PAD_SOUTH", "b2", "PAD_FUTURE", "b0")));
    MockPad mock = new MockPad("Retro", X, Y).numbered(4);
    Pad pad = mock.on(Platform.LINUX);
    assertThat(press(mock, pad, Y, -1)).containsExactly(PadKey.UP);
    assertThat(press(mock, pad, mock.button(2), 1)).startsWith(PadKey.SOUTH);
    assertThat(press(mock, pad, mock.button(0), 1)).containsExactly(PadKey.button(0));
  }

  @Test
  void padsStayApartAndTheLastPressedSteers() {
    InputQueue queue = new InputQueue();
    PadRelay relay = new PadRelay(queue);
    PadState first =
        new PadState("1", "Pad", true, Set.of(), List.of(PadKey.LEFT), new Stick(-1, 0));
    PadState second =
        new PadState("2", "Pad", true, Set.of(), List.of(PadKey.SOUTH), Stick.CENTRED);
    relay.report(List.of(first));
    relay.report(List.of(first, second));
    Input input = queue.take();
    assertThat(input.held()).containsExactly(PadKey.SOUTH);
    assertThat(input.stick()).isEqualTo(Stick.CENTRED);
    assertThat(input.pads()).containsExactly(first, second);
  }

  @ParameterizedTest
  @CsvSource({"Logitech Gamepad F310", "Steam Deck", "8BitDo Ultimate 2C Wireless Controller"})
  void onLinuxTheLeftButtonOfAnXboxLikePadIsTheOneCalledX(String name) {
    MockPad mock =
        new MockPad(name, X, Y, Identifier.Button.A, Identifier.Button.X, Identifier.Button.Y);

    assertThat(press(mock, mock.on(Platform.LINUX), Identifier.Button.X, 1))
        .startsWith(PadKey.WEST);
  }

  @Test
  void aPadThatRepeatsAnAxisSteersByTheOneThatMoves() {
    MockPad mock = new MockPad("Retrolink", X, X, X, X, Y).numbered(10);
    Pad pad = mock.on(Platform.MAC);

    assertThat(poll(mock.set(X, -1).on(Platform.MAC), 6).stick())
        .as("at rest there")
        .isEqualTo(Stick.CENTRED);
    assertThat(poll(pad, 6).stick().x()).isEqualTo(-1);
    assertThat(pad.state().controls()).containsExactly("-x4");
  }

  @Test
  void threeAnswersLeaveAnUnknownPadItsHatAndItsFreeButtons() {
    MockPad mock = new MockPad("Retro", X, Y, POV).numbered(10);
    Pad pad = mock.on(Platform.WINDOWS);
    press(mock, pad, mock.button(0), 1);
    assertThat(pad.state().known()).isFalse();

    ownLayouts =
        Map.of(
            "Retro",
            PadLayouts.stored(Map.of("PAD_SOUTH", "b2", "PAD_EAST", "b1", "PAD_START", "b8")));

    assertThat(press(mock, pad, mock.button(2), 1)).containsExactly(PadKey.SOUTH, PadKey.button(2));
    assertThat(press(mock, pad, mock.button(0), 1))
        .as("the guess for fire has become the left button")
        .startsWith(PadKey.WEST);
    assertThat(press(mock, pad, POV, Component.POV.LEFT)).containsExactly(PadKey.LEFT);
    assertThat(pad.state().known()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"0, true", "0, false", "1, true", "1, false"})
  void repluggingOneOfTwinsLeavesEachItsId(int replugged, boolean foundFirst) {
    List<MockPad> twins =
        List.of(new MockPad("Xbox", X, Y).numbered(10), new MockPad("Xbox", X, Y).numbered(10));
    MockPad other = twins.get(1 - replugged);
    PadRoster roster = new PadRoster(Platform.WINDOWS);
    roster.adopt(twins.stream().map(MockPad::controller).toList());

    twins.get(replugged).unplug();
    assertThat(roster.poll(ownLayouts)).isFalse();
    roster.adopt(List.of(other.controller()));
    roster.adopt(
        (foundFirst
                ? Stream.of(twins.get(replugged), other)
                : Stream.of(other, twins.get(replugged)))
            .map(MockPad::controller)
            .toList());

    assertThat(roster.count()).isEqualTo(2);
    for (int twin : List.of(1 - replugged, replugged, 1 - replugged)) {
      MockPad mock = twins.get(twin).set(twins.get(twin).button(0), 1);
      IntStream.range(0, 8).forEach(i -> roster.poll(ownLayouts));
      assertThat(roster.pads().stream().map(Pad::state).filter(state -> !state.held().isEmpty()))
          .extracting(PadState::id)
          .containsExactly("Xbox " + (twin + 1));
      mock.set(mock.button(0), 0);
      IntStream.range(0, 8).forEach(i -> roster.poll(ownLayouts));
    }
  }
}
