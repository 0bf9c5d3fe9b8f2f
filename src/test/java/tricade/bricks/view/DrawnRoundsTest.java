package tricade.bricks.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import tricade.bricks.Tally;
import tricade.bricks.bot.BotTrial;
import tricade.bricks.level.Level;
import tricade.bricks.level.LevelCheck;
import tricade.bricks.level.text.LevelType;
import tricade.content.Pack;
import tricade.core.Skill;
import tricade.play.Daily;
import tricade.store.pack.ShippedPacks;
import tricade.testing.Levels;

/** Which rounds Shuffle and the daily run draw. */
class DrawnRoundsTest {
  private static final Pack<Level> CAMPAIGN = ShippedPacks.campaign(LevelType.LEVELS);

  /** A ball can get in, but only along a winding corridor. */
  private static final Level CAGE =
      Levels.of(
          "RRRRRRRRRRRRR/RRRRRRRRRRRRR/XXXXXXXXXXXX././.XXXXXXXXXXXX/./XXXXXXXXXXXX././.XXXXXXXXXXXX");

  private static final Level OVER_AT_ONCE = Levels.of("././././././././././././././*************");

  private static List<String> daily(LocalDate date) {
    return DailyLevels.of(CAMPAIGN.levels(), Daily.setup(date)).levels().stream()
        .map(Level::name)
        .toList();
  }

  @Test
  void aCageOfGoldIsUnfitThoughABallCanGetIn() {
    assertThat(LevelCheck.isSealed(CAGE)).isFalse();
    assertThat(Shuffle.isFit(CAGE)).isFalse();
    assertThat(Shuffle.isFit(OVER_AT_ONCE)).isFalse();
    assertThat(Shuffle.isFit(CAMPAIGN.levels().get(1))).isTrue();
  }

  @Test
  void aShuffleAmongThousandsOfUnfitLevelsIsStillTenFitOnes() {
    List<Pack<Level>> packs =
        List.of(
            CAMPAIGN, Pack.of(LevelType.LEVELS, "Dull", Collections.nCopies(5000, OVER_AT_ONCE)));
    List<Level> drawn = Shuffle.draw(packs, 7);
    assertThat(drawn).hasSize(10).doesNotHaveDuplicates().isSubsetOf(CAMPAIGN.levels());
    assertThat(Shuffle.draw(packs, 7)).isEqualTo(drawn);
    assertThat(Shuffle.draw(packs, 8)).isNotEqualTo(drawn);
  }

  @Test
  void noSevenDailiesInARowShareARoundAndEachRises() {
    List<String> campaign = CAMPAIGN.levels().stream().map(Level::name).toList();
    List<List<String>> days =
        IntStream.range(0, 440)
            .mapToObj(day -> daily(LocalDate.of(2026, 12, 20).plusDays(day)))
            .toList();
    for (int day = 7; day <= days.size(); day++) {
      assertThat(days.subList(day - 7, day).stream().flatMap(List::stream).distinct()).hasSize(21);
    }
    assertThat(days)
        .doesNotHaveDuplicates()
        .allSatisfy(names -> assertThat(names.stream().map(campaign::indexOf).toList()).isSorted());
    assertThat(daily(LocalDate.of(1066, 10, 14))).hasSize(3);
  }

  /** The daily run has no need to ask the bot, as long as this holds. */
  @Test
  void everyRoundOfADailyRunHasAParThatTheExpertCanMake() {
    assertThat(CAMPAIGN.levels())
        .filteredOn(level -> !level.rules().hasBoss())
        .allMatch(
            level ->
                LongStream.rangeClosed(1, 10)
                    .mapToObj(
                        seed -> BotTrial.playUnaided(level, seed, Skill.EXPERT, Tally.par(level)))
                    .anyMatch(BotTrial::cleared));
  }
}
