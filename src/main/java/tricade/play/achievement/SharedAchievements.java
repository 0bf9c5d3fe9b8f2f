package tricade.play.achievement;

import static tricade.language.Messages.msg;

import java.util.List;
import java.util.stream.Stream;
import tricade.core.Difficulty;
import tricade.language.Message;
import tricade.play.Daily;
import tricade.play.Game;
import tricade.play.ModeInfo;
import tricade.play.replay.Race;
import tricade.play.run.Standing;
import tricade.store.Score;

/** The achievements that belong to no one game: those of any run, and of the editor. */
final class SharedAchievements {
  private static final Cue CLEARED = moment -> moment.event().kind().clearsLevel();
  private static final Cue ENDED = Cue.inAnyLevel(RunEvent.WON, RunEvent.LOST);

  private SharedAchievements() {}

  static List<Achievement> of(List<Game> games) {
    return List.of(
        Achievement.of(
                "better_together",
                msg("Better Together"),
                msg("Clear a round, a world or a stage with two players."),
                new Goal.Once(CLEARED.and(moment -> moment.setup().players() > 1)))
            .provedBy(evidence -> Headway.of(evidence.cleared().anyMatch(Evidence.Cleared::team))),
        Achievement.of(
            "still_friends",
            msg("Still Friends?"),
            msg("Play a duel against a friend to its end."),
            new Goal.Once(
                ENDED.and(
                    moment ->
                        moment.setup().players() > 1
                            && moment.run().modeInfo().allows(ModeInfo.Feature.CONTEST)))),
        Achievement.of(
                "daily_bread",
                msg("Daily Bread"),
                msg("Win a daily run."),
                new Goal.Once(Cue.on(RunEvent.WON).in(Daily.MODE)))
            .provedBy(evidence -> Headway.of(dailyRuns(evidence).anyMatch(Score::won))),
        Achievement.of(
                "balanced_diet",
                msg("Balanced Diet"),
                msg("Play a daily run of each game to its end."),
                new Goal.Collect(
                    games.size(),
                    ENDED.inOwnLevels().in(Daily.MODE),
                    moment -> moment.run().game().id()))
            .provedBy(
                evidence -> Headway.ofFound(dailyRuns(evidence).map(run -> run.board().game()))),
        Achievement.of(
                "hard_way",
                msg("The Hard Way"),
                msg("Clear one of a game's own rounds, worlds or stages on Hard."),
                new Goal.Once(
                    CLEARED
                        .inOwnLevels()
                        .and(moment -> moment.setup().difficulty() == Difficulty.HARD)))
            .provedBy(
                evidence ->
                    Headway.of(
                        evidence
                            .cleared()
                            .anyMatch(level -> level.hard() && level.level().contains(" ")))),
        Achievement.of(
            "second_thoughts",
            msg("Second Thoughts"),
            msg("Rewind time, and go on to clear a round, a world or a stage."),
            new Goal.Once(CLEARED.and(moment -> moment.run().standing() == Standing.REWOUND))),
        Achievement.of(
            "ghost",
            msg("Laid to Rest"),
            msg("Win a race against the ghost of a replay."),
            new Goal.Once(
                ENDED.and(
                    moment ->
                        Race.of(moment.run())
                            .filter(race -> race.verdict() == Race.Verdict.WON)
                            .isPresent()))),
        saving(
            "level", "bricklayer", msg("Bricklayer"), msg("Save a level of bricks in the editor.")),
        saving(
            "world",
            "world_builder",
            msg("World Builder"),
            msg("Save a world of waves in the editor.")),
        saving("stage", "stage_manager", msg("Stage Manager"), msg("Save a stage in the editor.")),
        Achievement.of(
            "own_medicine",
            msg("Your Own Medicine"),
            msg("Clear what you have built, in the editor's test play."),
            new Goal.Do(Deed.of(Deed.Kind.TESTED))),
        Achievement.of(
            "special_delivery",
            msg("Special Delivery"),
            msg("Export a pack from the editor, to send to a friend."),
            new Goal.Do(Deed.of(Deed.Kind.EXPORTED))));
  }

  private static Achievement saving(String noun, String id, Message label, Message line) {
    return Achievement.of(id, label, line, new Goal.Do(new Deed(Deed.Kind.SAVED, noun)))
        .provedBy(evidence -> evidence.made(noun));
  }

  private static Stream<Score> dailyRuns(Evidence evidence) {
    return evidence.runs().filter(run -> run.board().mode().equals(Daily.MODE));
  }
}
