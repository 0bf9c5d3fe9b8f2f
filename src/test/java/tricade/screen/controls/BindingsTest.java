package tricade.screen.controls;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import tricade.core.Action;
import tricade.input.Device;
import tricade.input.KeyPositions;
import tricade.input.KeyboardLayout;
import tricade.input.PadKey;
import tricade.play.Game;
import tricade.store.Settings;
import tricade.testing.TestGames;

class BindingsTest {
  private static final Game BRICKS = TestGames.named("bricks");
  private static final Game BLASTER = TestGames.named("blaster");
  private static final Optional<Device> AT_THE_KEYBOARD = Optional.of(new Device.Keys());

  private final Settings settings = new Settings();
  private final KeyboardLayout layout = new KeyboardLayout();
  private final Bindings bindings = new Bindings(settings, layout, Optional::empty);

  private List<Integer> friends(Game game, Action action) {
    return bindings.friendsKeymap(game, new Device.Keys()).keysOf(action);
  }

  private boolean anyClash(Game game) {
    return bindings.slotsOfBoth(game).stream()
        .anyMatch(
            slot ->
                bindings.keys(slot).stream()
                    .anyMatch(key -> bindings.clash(game, slot, key).isPresent()));
  }

  @Test
  void theUsualKeysOfTwoNeverClash() {
    assertThat(TestGames.ALL).noneMatch(this::anyClash);
    assertThat(friends(BRICKS, Action.LEFT)).containsExactly(KeyEvent.VK_A);
    assertThat(bindings.keymap(BRICKS, AT_THE_KEYBOARD).keysOf(Action.LEFT))
        .containsExactly(KeyEvent.VK_LEFT, KeyEvent.VK_NUMPAD4, PadKey.LEFT);
  }

  @Test
  void aFriendKeepsOffAKeyThatTheFirstPlayerChose() {
    bindings.bind(KeySlot.of(BRICKS, Action.FIRE), List.of(KeyEvent.VK_F));

    assertThat(bindings.keymap(BRICKS, AT_THE_KEYBOARD).keysOf(Action.FIRE))
        .containsExactly(KeyEvent.VK_F);
    assertThat(friends(BRICKS, Action.FIRE)).containsExactly(KeyEvent.VK_E);
    assertThat(anyClash(BRICKS)).isFalse();
  }

  @Test
  void aKeyThatBothNeedIsAClash() {
    bindings.bind(bindings.friendsSlot(BRICKS, Action.FIRE), List.of(KeyEvent.VK_SPACE));

    assertThat(bindings.clash(BRICKS, KeySlot.of(BRICKS, Action.FIRE), KeyEvent.VK_SPACE))
        .hasValueSatisfying(slot -> assertThat(slot.isOfFriend()).isTrue());
  }

  @Test
  void aLetterStoredByAnOlderReleaseStaysThatLetterAndDisplacesANewDefault() {
    settings.bindings.put("blaster.special", List.of("Q", "SHIFT"));

    layout.assume(List.of("fr"));

    assertThat(bindings.keys(KeySlot.of(BLASTER, Action.SPECIAL)))
        .containsExactly(KeyEvent.VK_A, KeyEvent.VK_SHIFT, KeyPositions.RIGHT_SHIFT);
    assertThat(bindings.keys(KeySlot.of(BLASTER, Action.LEFT))).doesNotContain(KeyEvent.VK_A);
    assertThat(bindings.keys(KeySlot.of(BRICKS, Action.LEFT))).contains(KeyEvent.VK_A);
    assertThat(anyClash(BLASTER)).isFalse();
  }

  @Test
  void theConsoleLeavesAloneTheKeyOnWhichGermanHasItsCircumflex() {
    layout.assume(List.of("de"));

    assertThat(bindings.keys(KeySlot.CONSOLE)).isEmpty();
  }

  @Test
  void aFriendIsToldOfTheirOwnLettersAndOfNoActionThatTheGameLacks() {
    layout.assume(List.of("fr"));

    assertThat(
            new TeamControls(bindings, BRICKS, new Device.Keys(), 0)
                .describe(0, BRICKS.info("arcade")::has))
        .isEqualTo("Q D, SERVE: F");
  }

  @Test
  void aFriendMovesWithAWholeOtherSetIfOneOfTheirKeysIsTaken() {
    bindings.bind(KeySlot.of(BRICKS, Action.FIRE), List.of(KeyEvent.VK_D));
    assertThat(List.of(friends(BRICKS, Action.LEFT), friends(BRICKS, Action.RIGHT)))
        .containsExactly(List.of(KeyEvent.VK_J), List.of(KeyEvent.VK_L));
  }

  @Test
  void aKeyThatAnOlderReleaseStoredIsNotAlsoGivenToANewAction() {
    settings.bindings.put("invaders.fire", List.of("X"));
    assertThat(bindings.keys(KeySlot.of(TestGames.named("invaders"), Action.SPECIAL)))
        .containsExactly(KeyEvent.VK_B, PadKey.WEST);
  }

  @Test
  void aFriendWhoIsKeptOffTheLeftOfTheKeyboardHasAllKeysAndTheSideAtTheRight() {
    assertThat(bindings.friendSitsLeft(BLASTER, new Device.Keys())).isTrue();
    bindings.bind(KeySlot.of(BLASTER, Action.LEFT), List.of(KeyEvent.VK_A));
    assertThat(
            new TeamControls(bindings, BLASTER, new Device.Keys(), 1).describe(1, action -> true))
        .isEqualTo("I J K L, FIRE: H, BOMB: U, FOCUS: N");
    assertThat(bindings.friendSitsLeft(BLASTER, new Device.Keys())).isFalse();
  }

  @Test
  void anotherDevicePutsTheFriendOnTheSideOfThatDevice() {
    Seats seats = new Seats();
    seats.join(new Device.Keys());
    seats.changeDevice(List.of());
    assertThat(seats.friendsSide(bindings.friendSitsLeft(BRICKS, seats.device(List.of()))))
        .isEqualTo(1);
  }
}
