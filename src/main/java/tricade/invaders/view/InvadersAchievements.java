package tricade.invaders.view;

import static tricade.invaders.InvadersEvent.BONUS_ENDED;
import static tricade.invaders.InvadersEvent.BOSS_ARRIVED;
import static tricade.invaders.InvadersEvent.BOSS_KILLED;
import static tricade.invaders.InvadersEvent.FIRED;
import static tricade.invaders.InvadersEvent.INVADER_KILLED;
import static tricade.invaders.InvadersEvent.NOVA;
import static tricade.invaders.InvadersEvent.PLAYER_KILLED;
import static tricade.invaders.InvadersEvent.SAUCER_KILLED;
import static tricade.invaders.InvadersEvent.SHIELD_BROKEN;
import static tricade.invaders.InvadersEvent.SHOTS_COLLIDED;
import static tricade.invaders.InvadersEvent.WAVE_STARTED;
import static tricade.invaders.InvadersEvent.WEAPON_TAKEN;
import static tricade.invaders.InvadersEvent.WORLD_CLEARED;
import static tricade.language.Messages.msg;
import static tricade.play.achievement.Cue.on;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tricade.core.Ids;
import tricade.core.Medal;
import tricade.invaders.InvadersWorld;
import tricade.invaders.Mode;
import tricade.invaders.onslaught.OnslaughtWorld;
import tricade.play.achievement.Achievement;
import tricade.play.achievement.Deed;
import tricade.play.achievement.Evidence;
import tricade.play.achievement.GameAchievements;
import tricade.play.achievement.Goal;
import tricade.play.achievement.Headway;
import tricade.play.achievement.Moment;
import tricade.play.achievement.RunEvent;
import tricade.play.achievement.Skins;
import tricade.play.achievement.Statistic;

/** The achievements, statistics and looks of Invaders. */
public final class InvadersAchievements implements GameAchievements {
  private static final String CLASSIC = Ids.of(Mode.CLASSIC);
  private static final String SIEGE = Ids.of(Mode.SIEGE);
  private static final String ONSLAUGHT = InvadersGame.ONSLAUGHT;
  private static final int WORLDS = 4;

  /** As the records and progress of release 2 count them. */
  private static final int RECORDED_WAVES_A_WORLD = 5;

  @Override
  public List<Achievement> achievements() {
    return List.of(
        Achievement.of(
                "old_school",
                msg("Old School"),
                msg("Reach level 4 of Classic, on its one life."),
                new Goal.Reach(4, on(WAVE_STARTED).in(CLASSIC), Moment::level))
            .provedBy(evidence -> evidence.furthest(CLASSIC))
            .unlocking(ShipSkin.VETERAN),
        Achievement.of(
                "deadeye",
                msg("Deadeye"),
                msg("Clear the first level of Classic or Siege, and hit with four shots in five."),
                new Goal.Once(
                    on(WAVE_STARTED)
                        .where(
                            InvadersWorld.class,
                            world -> world.level() == 2 && world.figures().featValue() >= 80)))
            .withoutRewind(),
        Achievement.of(
            "close_encounter",
            msg("Close Encounter"),
            msg("Shoot down the saucer in Siege."),
            new Goal.Once(on(SAUCER_KILLED))),
        Achievement.of(
            "head_on",
            msg("Head-On"),
            msg("Shoot three of their shots out of the sky in one level of Siege."),
            new Goal.Count(3, on(SHOTS_COLLIDED).in(SIEGE), on(WAVE_STARTED))),
        Achievement.of(
            "picky_eater",
            msg("Picky Eater"),
            msg("Catch all four weapons of Onslaught. Six of one species in a row drop one."),
            new Goal.Collect(4, on(WEAPON_TAKEN), moment -> moment.event().subject())),
        Achievement.of(
                "supernova",
                msg("Supernova"),
                msg("Destroy twelve aliens with one nova."),
                new Goal.Reach(12, on(NOVA), moment -> moment.alongWith(INVADER_KILLED)))
            .unlocking(ShipSkin.PULSAR),
        Achievement.of(
            "nobody_leaves",
            msg("Nobody Leaves"),
            msg("Shoot every alien of a bonus round."),
            new Goal.Once(on(BONUS_ENDED).and(moment -> moment.event().amount() > 0))),
        Achievement.of(
                "not_a_scratch",
                msg("Not a Scratch"),
                msg("Beat a boss of Onslaught without being hit."),
                new Goal.Unspoilt(
                    on(RunEvent.BEGUN, BOSS_ARRIVED),
                    on(PLAYER_KILLED, SHIELD_BROKEN),
                    on(BOSS_KILLED)))
            .withoutRewind(),
        Achievement.of(
                "world_class",
                msg("World Class"),
                msg("Win gold in a world of Onslaught, by being both quick and accurate."),
                new Goal.Once(on(WORLD_CLEARED).in(ONSLAUGHT).withMedal(Medal.GOLD)))
            .withoutRewind()
            .provedBy(
                evidence ->
                    Headway.of(evidence.medals(ONSLAUGHT, Medal.GOLD).findAny().isPresent())),
        Achievement.of(
                "big_game",
                msg("Big Game Hunter"),
                msg("Beat the bosses of all four worlds of Onslaught."),
                new Goal.Collect(
                    WORLDS,
                    on(BOSS_KILLED).in(ONSLAUGHT),
                    moment -> moment.world(OnslaughtWorld.class).planet().heading().rank()))
            .provedBy(InvadersAchievements::worldsCleared),
        Achievement.of(
                "homecoming",
                msg("Homecoming"),
                msg("Win Onslaught, and fly home."),
                new Goal.Once(on(RunEvent.WON).in(ONSLAUGHT).outsidePractice()))
            .provedBy(evidence -> evidence.won(ONSLAUGHT))
            .unlocking(ShipSkin.MANTA),
        Achievement.of(
            "know_your_enemy",
            msg("Know Your Enemy"),
            msg("Look at every model in the gallery. Find it under Help."),
            new Goal.DoEach(GalleryModel.ALL.size(), Deed.Kind.VIEWED)));
  }

  @Override
  public List<Statistic> statistics() {
    return List.of(
        Statistic.of("worlds", msg("Worlds cleared"), WORLD_CLEARED),
        Statistic.of("aliens", msg("Aliens destroyed"), INVADER_KILLED),
        Statistic.of("shots", msg("Shots fired"), FIRED),
        Statistic.of("saucers", msg("Saucers shot down"), SAUCER_KILLED),
        Statistic.of("bosses", msg("Bosses beaten"), BOSS_KILLED),
        Statistic.of("novas", msg("Novas set off"), NOVA));
  }

  @Override
  public List<Skins<?>> skins() {
    return List.of(ShipSkin.ALL);
  }

  private static Headway worldsCleared(Evidence evidence) {
    return Headway.ofFound(
        Stream.concat(
                evidence.medals(ONSLAUGHT, Medal.BRONZE),
                IntStream.range(
                        1, Math.min(evidence.reached(ONSLAUGHT), WORLDS * RECORDED_WAVES_A_WORLD))
                    .boxed())
            .filter(wave -> wave % RECORDED_WAVES_A_WORLD == 0)
            .map(wave -> wave / RECORDED_WAVES_A_WORLD));
  }
}
