package tricade.bricks.duel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tricade.bricks.Ball;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Capsule;
import tricade.bricks.level.Cell;
import tricade.bricks.level.DuelRules;
import tricade.bricks.level.Layout;
import tricade.bricks.level.Level;
import tricade.bricks.level.LevelCheck;
import tricade.bricks.level.text.LevelType;
import tricade.bricks.level.text.LevelWriter;
import tricade.content.Lines;
import tricade.content.Pack;
import tricade.content.Problem;
import tricade.content.Spot;
import tricade.core.Bot;
import tricade.core.Difficulty;
import tricade.core.Skill;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.play.run.Slot;
import tricade.play.run.Standing;
import tricade.store.pack.ShippedPacks;
import tricade.testing.Console;
import tricade.testing.Invariant;
import tricade.testing.Levels;
import tricade.testing.TestGames;

class DuelTest {
  private static final Game BRICKS = TestGames.named("bricks");

  /** Two players in an arena of those rows, each of 13 cells. */
  private static Console duel(String grids) {
    return new Console(BRICKS, 1, Levels.of("arena: yes", grids))
        .run("set mode duel; set players 2");
  }

  private static Bout bout(Console console) {
    return ((DuelWorld) console.session.world()).bout();
  }

  private static int guardHits(Side side) {
    return IntStream.range(0, Side.GUARDS).map(side::guardHits).sum();
  }

  @Test
  void thePaddlesRunUpAndDownBetweenTheWalls() {
    Console console = duel("").run("hold up; hold down 2; wait 60");
    assertThat(List.of(console.number("paddle_x"), console.number("player2_x")))
        .containsExactly(76.0, 644.0);
    assertThat(console.run("release up; hold right; wait 60").number("paddle_x")).isEqualTo(644);
  }

  @Test
  void nothingMovesUntilOneServesAndThenTheOtherCannotHoldItUp() {
    Console console = duel("").run("wait 600");
    assertThat(bout(console).balls()).isEmpty();
    assertThat(bout(console.run("tap fire; wait 200")).balls()).hasSize(1);
    assertThat(bout(console.run("wait 50")).balls()).hasSize(2);
  }

  @Test
  void missesWearDownTheGuardsAndABallThroughAGapWinsTheBout() {
    Console console = duel("").run("hold up; hold up 2; tap fire");
    console.until(1200, () -> guardHits(bout(console).side(1)) < Side.GUARDS * Side.GUARD_HITS);
    assertThat(console.number("score") + console.number("score2")).isZero();
    console.until(9000, () -> console.number("score") + console.number("score2") == 1);
    assertThat(console.run("wait 160").number("level")).isEqualTo(2);
    assertThat(bout(console).sides())
        .extracting(DuelTest::guardHits)
        .containsOnly(Side.GUARDS * Side.GUARD_HITS);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void aCapsuleDriftsToWhoeverBrokeItsBrick(int player) {
    Level wall =
        Level.BLANK.withLayout(
            Layout.of(
                14, spot -> spot.row() == 9 ? new Cell(Brick.RED, Capsule.ENLARGE) : Cell.EMPTY));
    Console console =
        new Console(BRICKS, 1, wall).run("set mode duel; set players 2; tap fire " + (player + 1));
    console.until(200, () -> !bout(console).crossings().all().isEmpty());
    assertThat(bout(console).crossings().all())
        .singleElement()
        .extracting(Crossings.Crossing::towards)
        .isEqualTo(player);
  }

  @Test
  void aGoodCapsuleHelpsItsCatcherAndASpikedOneStrikesTheOther() {
    Console console = duel("").run("tap fire; give enlarge; give reduce; wait 90");
    assertThat(bout(console).sides())
        .extracting(side -> side.paddle().span())
        .containsExactly(156.0, 65.0);
  }

  @Test
  void theLaserWearsDownGuardsAndALifeMendsThem() {
    Console console = duel("").run("hold up; wait 30; give laser; hold fire; wait 150");
    assertThat(bout(console).side(1).guardHits(0)).isLessThan(Side.GUARD_HITS);
    bout(console).crossings().grant(bout(console).side(1), Capsule.LIFE);
    assertThat(bout(console).side(1).guardHits(0)).isEqualTo(Side.GUARD_HITS);
  }

  @Test
  void aMatchEndsEvenBetweenExpertsWhomAWallKeepsApart() {
    DuelTrial match =
        DuelTrial.play(
            List.of(
                Level.BLANK.withLayout(
                    Layout.of(
                        14, spot -> spot.row() == 9 ? new Cell(Brick.WALL, null) : Cell.EMPTY))),
            1,
            Skill.EXPERT,
            Skill.EXPERT);
    assertThat(Math.max(match.leftBouts(), match.rightBouts())).isEqualTo(3);
  }

  @Test
  void noBallIsEverInsideABrickOrOutsideTheWallsInAnyLevel() {
    for (long seed = 0; seed < 12; seed++) {
      DuelWorld world =
          new DuelWorld(List.of(Levels.random(seed)), 0, Skill.AVERAGE, seed, Difficulty.HARD);
      Bot bot = new DuelBot(world, 0);
      for (int tick = 0; tick < 4000; tick++) {
        world.tick(List.of(bot.nextControls()), event -> {});
        for (Ball ball : world.bout().balls()) {
          Invariant.require(
              ball.x() > Court.LANE.left() + 5.99 && ball.x() < Court.LANE.right() - 5.99,
              "the ball is inside the walls");
          Invariant.require(
              world.bout().wall().under(ball.x(), ball.y(), 4, 4) == null,
              "the ball is outside every brick");
        }
      }
    }
  }

  @Test
  void theShippedArenasAreTheSameFromBothEnds() {
    assertThat(ShippedPacks.read(LevelType.LEVELS, "levels/arenas").levels())
        .hasSizeGreaterThanOrEqualTo(10)
        .allSatisfy(
            arena -> {
              Layout layout = arena.layout();
              assertThat(arena.rules().arena()).isTrue();
              assertThat(layout)
                  .isIn(
                      Layout.of(14, spot -> layout.at(new Spot(spot.column(), 19 - spot.row()))),
                      Layout.of(
                          14, spot -> layout.at(new Spot(13 - spot.column(), 19 - spot.row()))));
            });
  }

  @Test
  void theBetterBotWinsMostMatches() {
    assertThat(DuelTable.matches(1, 10, Skill.EXPERT, Skill.NOVICE))
        .filteredOn(match -> match.leftBouts() == 3)
        .hasSizeGreaterThanOrEqualTo(8);
  }

  @Test
  void aLevelFileSaysThatItIsAnArenaAndKeepsAnyOtherValueOfThatKey() {
    Level arena = Levels.of("Arena = TRUE", "R");
    assertThat(LevelWriter.canonical(arena)).contains("arena: yes");
    Level round = Levels.of("R");
    Pack<Level> mixed = Pack.of(LevelType.LEVELS, "", List.of(round, arena, round));
    Setup setup = Setup.of(1, "arcade", Difficulty.NORMAL);
    assertThat(List.of(setup.playing(BRICKS, mixed, 2), setup.playing(BRICKS, mixed, 3)))
        .extracting(
            each ->
                each.mode() + " " + each.level() + " of " + each.content(BRICKS).levels().size())
        .containsExactly("duel 1 of 1", "arcade 2 of 2");
    assertThat(Slot.of(setup.playing(BRICKS, mixed, 2), Standing.RANKED))
        .isNotEqualTo(Slot.of(setup.playing(BRICKS, mixed, 1), Standing.RANKED));
    Level other = Levels.of("arena: Madison", "R");
    assertThat(other.rules().arena()).isFalse();
    assertThat(LevelWriter.canonical(other)).contains("arena: Madison");
  }

  @Test
  void checkSaysWhatAnArenaLoses() {
    Level arena = Levels.of("arena: yes\ncolumns: 16\nboss: eel", "RRRRRRRR");
    assertThat(LevelCheck.inspect(arena, Lines.UNKNOWN))
        .extracting(Problem::cause)
        .satisfiesExactly(
            cause -> assertThat(cause).contains("14 columns"),
            cause -> assertThat(cause).contains("no boss"),
            cause -> assertThat(cause).contains("lopsided"));
    assertThat(DuelRules.fitted(arena).layout().brickCount()).isEqualTo(7);
  }

  @Test
  void theBotWaitsForThePlayersServe() {
    Console console = new Console(BRICKS, 1).run("set mode duel; wait 900");
    assertThat(bout(console).awaitingServe()).isTrue();
    assertThat(bout(console.run("tap fire; wait 30")).balls()).hasSize(2);
  }
}
