package tricade.invaders;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import tricade.core.Action;
import tricade.core.Controls;
import tricade.core.Difficulty;
import tricade.core.Event;
import tricade.core.Outcome;
import tricade.input.PadKey;
import tricade.testing.Console;
import tricade.testing.TestGames;

class InvadersRulesTest {
  private static final Controls FIRE = Controls.steer(0, 0, true);

  private InvadersWorld world = new InvadersWorld(Mode.CLASSIC, 1, 1, Difficulty.NORMAL);
  private final List<Event> events = new ArrayList<>();

  private void use(Mode mode) {
    world = new InvadersWorld(mode, 1, 1, Difficulty.NORMAL);
  }

  private void tick(int ticks, Controls controls) {
    IntStream.range(0, ticks).forEach(i -> world.tick(List.of(controls), events::add));
  }

  /** Lets time pass without any enemy shot arriving. */
  private int until(BooleanSupplier condition) {
    int ticks = 0;
    for (; !condition.getAsBoolean(); ticks++) {
      assertThat(ticks).isLessThan(30_000);
      world.enemyShots.clear();
      tick(1, Controls.NONE);
    }
    return ticks;
  }

  private long count(InvadersEvent kind) {
    return events.stream().filter(event -> event.kind() == kind).count();
  }

  private void shoot(Invader invader) {
    world.shots.add(new Shot(Shot.Kind.BOLT, invader.x, invader.y + 14, 1));
    tick(1, Controls.NONE);
  }

  private void clearWave() {
    world.formation.living.subList(1, world.formation.living.size()).clear();
    shoot(world.formation.living.get(0));
  }

  private void getHit() {
    world.enemyShots.add(new Shot(Shot.Kind.ZIGZAG, world.ship.x, Playfield.PLAYER_Y - 10, 1));
    tick(1, Controls.NONE);
  }

  @Test
  void fiveByElevenGlideRightThenDropAndTurnAtTheEdge() {
    assertThat(world.invaders())
        .hasSize(55)
        .extracting(Invader::y)
        .containsOnly(104.0, 160.0, 216.0, 272.0, 328.0);
    until(() -> world.formation.direction < 0);
    assertThat(world.invaders().get(10).x + Invader.HALF_WIDTH)
        .isCloseTo(Playfield.RIGHT, within(1e-6));
    assertThat(world.invaders().get(10).y).isEqualTo(328 + Formation.DROP);
  }

  static Stream<Arguments> aroundATurn() {
    return Arrays.stream(Mode.values())
        .flatMap(
            mode ->
                IntStream.of(-60, -2, -1, 0, 1, 2, 30, 60)
                    .mapToObj(offset -> Arguments.of(mode, offset)));
  }

  @ParameterizedTest
  @MethodSource("aroundATurn")
  void killingTheOuterColumnAroundATurnGivesOneDropByTheLiving(Mode mode, int offset) {
    use(mode);
    int turn = until(() -> world.formation.direction < 0);
    use(mode);
    AtomicInteger ticks = new AtomicInteger();
    until(() -> ticks.getAndIncrement() == turn + offset);
    world.formation.living.removeIf(invader -> invader.column == 10);
    until(() -> world.formation.direction < 0);
    assertThat(world.formation.roomTowards(1))
        .matches(room -> offset < 0 ? room < 1e-6 : room >= Formation.PITCH_X - 1e-6);
    until(() -> world.formation.roomTowards(-1) < 150);
    assertThat(world.invaders())
        .allMatch(
            invader ->
                invader.y == Formation.TOP + invader.row * Formation.PITCH_Y + Formation.DROP);
  }

  @ParameterizedTest
  @EnumSource(Mode.class)
  void reachingThePlayersRowEndsTheGame(Mode mode) {
    use(mode);
    until(() -> world.outcome() == Outcome.LOST);
    assertThat(world.ending()).isEqualTo("The invaders have landed");
    assertThat(
            world.invaders().get(0).y
                + Invader.HALF_HEIGHT
                - (Playfield.PLAYER_Y - Ship.HALF_HEIGHT))
        .isBetween(0.0, (double) Formation.DROP);
  }

  @Test
  void downSAndSpaceFire() {
    assertThat(TestGames.named("invaders").keys().keysOf(Action.FIRE))
        .containsExactly(KeyEvent.VK_DOWN, KeyEvent.VK_S, KeyEvent.VK_SPACE, PadKey.SOUTH);
  }

  @ParameterizedTest
  @CsvSource({"CLASSIC,3", "SIEGE,1"})
  void furtherPressesDoNothingWhileAllShotsAreOut(Mode mode, int most) {
    use(mode);
    tick(6, FIRE);
    assertThat(world.shots).hasSize(most);
    assertThat(count(InvadersEvent.FIRED)).isEqualTo(most);
  }

  @ParameterizedTest
  @CsvSource({
    "CLASSIC,0,1",
    "CLASSIC,54,1",
    "SIEGE,0,10",
    "SIEGE,21,10",
    "SIEGE,22,20",
    "SIEGE,43,20",
    "SIEGE,44,30"
  })
  void aKillScoresByModeAndRow(Mode mode, int index, int points) {
    use(mode);
    shoot(world.invaders().get(index));
    assertThat(world.score).isEqualTo(points);
    assertThat(world.invaders()).hasSize(54);
  }

  @Test
  void theNextLevelIsTheSameButSlightlyFaster() {
    double speed = world.march.speed(world.formation);
    clearWave();
    assertThat(world.level).isEqualTo(2);
    assertThat(world.invaders()).usingRecursiveComparison().isEqualTo(new Formation(0).living);
    assertThat(world.march.speed(world.formation) / speed).isCloseTo(1.1, within(1e-9));
  }

  @Test
  void invadersShootFromLevelThreeAndOneHitEndsTheOnlyLife() {
    for (int level = 1; level <= 2; level++) {
      tick(1500, Controls.NONE);
      clearWave();
    }
    assertThat(count(InvadersEvent.ENEMY_FIRED)).isZero();
    assertThat(until(() -> count(InvadersEvent.ENEMY_FIRED) == 3)).isLessThan(400);
    getHit();
    assertThat(world.outcome()).isEqualTo(Outcome.LOST);
  }

  @ParameterizedTest
  @EnumSource(Difficulty.class)
  void thereIsOneLifeAtAnyDifficulty(Difficulty difficulty) {
    assertThat(new InvadersWorld(Mode.CLASSIC, 1, 1, difficulty).lives).isEqualTo(1);
    assertThat(
            new Console(TestGames.named("invaders"), 1)
                .run("set lives 5; give life")
                .number("lives"))
        .isEqualTo(1);
  }

  @Test
  void siegeRipplesOneInvaderATickAndQuickens() {
    use(Mode.SIEGE);
    tick(7, Controls.NONE);
    assertThat(world.invaders()).filteredOn(invader -> invader.marched > 0).hasSize(7);
    world.formation.living.subList(1, 55).clear();
    tick(10, Controls.NONE);
    assertThat(world.invaders().get(0).marched).isEqualTo(11 * 9);
    assertThat(IntStream.of(55, 50, 22, 5, 1).map(Heartbeat::interval))
        .containsExactly(52, 52, 28, 12, 5);
  }

  @Test
  void siegeHasThreeLivesFireFromTheStartAndBunkersThatWearFromBothSides() {
    use(Mode.SIEGE);
    int whole = world.bunkers.pieces().size();
    double x = world.bunkers.pieces().get(0).x();
    world.enemyShots.add(new Shot(Shot.Kind.PLUNGER, x, 530, 1));
    world.shots.add(new Shot(Shot.Kind.BOLT, x, 630, 1));
    tick(5, Controls.NONE);
    assertThat(world.allShots()).isEmpty();
    assertThat(whole - world.bunkers.pieces().size()).isBetween(2, 8);
    assertThat(until(() -> count(InvadersEvent.ENEMY_FIRED) == 1)).isLessThan(120);
    assertThat(until(() -> count(InvadersEvent.ENEMY_FIRED) == 2)).isEqualTo(144);
    getHit();
    assertThat(world.lives).isEqualTo(2);
    assertThat(until(world.ship::present)).isEqualTo(90);
  }

  @Test
  void theSaucerComesAfter25SecondsAndPaysAPrize() {
    use(Mode.SIEGE);
    assertThat(until(world.saucer::flying)).isEqualTo(1500);
    until(() -> Math.abs(world.saucer.x - 640) < 5);
    world.shots.add(new Shot(Shot.Kind.BOLT, 640, Playfield.SAUCER_Y + 14, 1));
    tick(1, Controls.NONE);
    assertThat(world.score).isIn(50, 100, 150, 300);
  }

  @ParameterizedTest
  @CsvSource({"classic,1", "classic,2", "classic,3", "siege,1"})
  void theBotGetsPastLevelThree(String mode, long seed) {
    Console console =
        new Console(TestGames.named("invaders"), seed).run("set mode " + mode + "; bot on");
    console.until(20_000, () -> console.session.world().status().level() == 4);
    assertThat(console.session.board().mode()).isEqualTo(mode);
    assertThat(console.session.statusLine())
        .matches(
            "game=invaders tick=\\d+ state=playing level=4 score=\\d+ lives=\\d player_x=\\S+ shots=0 enemy_shots=0 invaders=55 formation_x=640 formation_y=\\d+ direction=right divers=0 boss_health=0 choices=0 upgrades=none boss_phase=0 players=1");
  }
}
