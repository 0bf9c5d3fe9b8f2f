package tricade.bricks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tricade.bricks.bot.BotTrial;
import tricade.bricks.bot.BricksBot;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Capsule;
import tricade.bricks.level.Cell;
import tricade.bricks.level.Layout;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.content.Parsed;
import tricade.core.Bot;
import tricade.core.Skill;
import tricade.core.Ticks;
import tricade.store.pack.ShippedPacks;

class CampaignTest {
  static List<Named<Parsed<Level>>> shipped() {
    return ShippedPacks.all(LevelType.LEVELS).stream()
        .flatMap(pack -> pack.parsedLevels().stream())
        .map(parsed -> Named.of(parsed.file(), parsed))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("shipped")
  void everyShippedLevelIsFaultlessAndTheBotClearsIt(Parsed<Level> parsed) {
    assertThat(parsed.findings()).isEmpty();
    assertThat(BotTrial.play(parsed.levelOrThrow(), 1, Skill.EXPERT).cleared()).isTrue();
  }

  @Test
  void roundOneIsTheWallWithEveryCoreBrickAndCapsule() {
    Layout layout = ShippedPacks.opening(LevelType.LEVELS).levels().get(0).layout();
    List<Cell> cells = layout.where(cell -> !cell.isEmpty()).stream().map(layout::at).toList();
    assertThat(cells)
        .hasSize(13 * 6)
        .extracting(Cell::brick)
        .doesNotContainNull()
        .contains(Brick.SILVER, Brick.GOLD, Brick.REGENERATING, Brick.MOVING);
    assertThat(cells)
        .extracting(Cell::capsule)
        .containsAll(EnumSet.range(Capsule.SLOW, Capsule.DRAG));
  }

  @ParameterizedTest
  @CsvSource({"1, 75", "2, 55", "3, 55"})
  void theFirstRoundsAreSoonOverForTheAverageBot(int round, int mostSeconds) {
    Level level = ShippedPacks.campaign(LevelType.LEVELS).levels().get(round - 1);
    int[] ticks =
        IntStream.range(1001, 1042)
            .map(seed -> BotTrial.play(level, seed, Skill.AVERAGE).ticks())
            .sorted()
            .toArray();
    assertThat(ticks[ticks.length / 2]).isLessThanOrEqualTo(Ticks.of(mostSeconds));
  }

  @Test
  void eachQuarterEndsInABossAndCostsAnAveragePlayerMoreLives() {
    List<Level> rounds = ShippedPacks.campaign(LevelType.LEVELS).levels();
    assertThat(rounds)
        .hasSize(33)
        .filteredOn(level -> level.rules().hasBoss())
        .containsExactly(rounds.get(7), rounds.get(15), rounds.get(23), rounds.get(32));
    List<BotTrial> trials =
        rounds.subList(0, 32).parallelStream()
            .flatMap(
                level ->
                    IntStream.rangeClosed(1, 10)
                        .mapToObj(seed -> BotTrial.play(level, seed, Skill.AVERAGE)))
            .toList();
    List<Double> lives =
        IntStream.range(0, 4)
            .mapToObj(
                quarter ->
                    trials.subList(80 * quarter, 80 * quarter + 80).stream()
                        .mapToInt(BotTrial::ballsLost)
                        .average()
                        .orElseThrow())
            .toList();
    assertThat(lives).isSorted();
    assertThat(lives.get(0)).isLessThanOrEqualTo(0.5);
    assertThat(lives.get(3)).isLessThanOrEqualTo(2);
    assertThat(trials.stream().mapToInt(BotTrial::ticks).sorted().toArray()[160])
        .isLessThanOrEqualTo(Ticks.of(120));
    assertThat(trials.stream().mapToInt(BotTrial::endgameTicks).average().orElseThrow())
        .isLessThanOrEqualTo(Ticks.of(20));
  }

  @Test
  void theSamplerShowsEveryKind() {
    List<Cell> cells =
        ShippedPacks.all(LevelType.LEVELS).get(1).levels().stream()
            .map(Level::layout)
            .flatMap(layout -> layout.where(cell -> true).stream().map(layout::at))
            .toList();
    assertThat(cells).extracting(Cell::brick).containsAll(Brick.ALL);
    assertThat(cells).extracting(Cell::capsule).containsAll(Capsule.ALL);
  }

  @Test
  void theBotCollectsCapsules() {
    Table table = new Table(ShippedPacks.opening(LevelType.LEVELS).levels().get(0));
    Bot bot = new BricksBot(table.world, 0, 1);
    IntStream.range(0, 2400).forEach(i -> table.tick(1, bot.nextControls()));
    assertThat(table.count(BricksEvent.GOOD_CAPSULE)).isGreaterThanOrEqualTo(4);
  }
}
