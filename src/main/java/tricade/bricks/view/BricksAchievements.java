package tricade.bricks.view;

import static tricade.bricks.BricksEvent.BAD_CAPSULE;
import static tricade.bricks.BricksEvent.BALL_CAUGHT;
import static tricade.bricks.BricksEvent.BOSS_KILLED;
import static tricade.bricks.BricksEvent.BRICK_BROKEN;
import static tricade.bricks.BricksEvent.ESCAPED;
import static tricade.bricks.BricksEvent.GOOD_CAPSULE;
import static tricade.bricks.BricksEvent.LIFE_GAINED;
import static tricade.bricks.BricksEvent.PADDLE_BOUNCE;
import static tricade.bricks.BricksEvent.POINTS_CAPSULE;
import static tricade.bricks.BricksEvent.ROUND_CLEARED;
import static tricade.language.Messages.msg;
import static tricade.play.achievement.Cue.inAnyLevel;
import static tricade.play.achievement.Cue.on;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tricade.bricks.BricksWorld;
import tricade.bricks.RoundWorld;
import tricade.bricks.ascent.AscentEvent;
import tricade.bricks.ascent.AscentWorld;
import tricade.bricks.ascent.BonusGame;
import tricade.bricks.ascent.Perk;
import tricade.bricks.duel.DuelEvent;
import tricade.bricks.duel.DuelWorld;
import tricade.bricks.level.BossKind;
import tricade.bricks.level.Brick;
import tricade.core.Ids;
import tricade.core.Medal;
import tricade.core.Skill;
import tricade.play.achievement.Achievement;
import tricade.play.achievement.Cue;
import tricade.play.achievement.GameAchievements;
import tricade.play.achievement.Goal;
import tricade.play.achievement.Headway;
import tricade.play.achievement.RunEvent;
import tricade.play.achievement.Skins;
import tricade.play.achievement.Statistic;

/** The achievements, statistics and looks of Bricks. */
public final class BricksAchievements implements GameAchievements {
  private static final String CAMPAIGN = BricksGame.CAMPAIGN;

  /** The campaign's bosses by their rounds, as the records of release 2 have them. */
  private static final Map<Integer, BossKind> RECORDED_BOSSES =
      Map.of(8, BossKind.WARDEN, 16, BossKind.EEL, 24, BossKind.GOLEM, 33, BossKind.IDOL);

  @Override
  public List<Achievement> achievements() {
    Cue duelWon = on(RunEvent.WON).where(DuelWorld.class, duel -> duel.opponent().isPresent());
    return List.of(
        Achievement.of(
                "chain_reaction",
                msg("Chain Reaction"),
                msg("Break ten bricks in one combo."),
                new Goal.Reach(10, upright(on(BRICK_BROKEN)), moment -> moment.event().amount()))
            .unlocking(BallSkin.COMET),
        Achievement.of(
            "side_door",
            msg("Side Door"),
            msg("Catch the capsule that opens an exit, and leave the round through it."),
            new Goal.Once(on(ESCAPED))),
        Achievement.of(
            "gold_digger",
            msg("Gold Digger"),
            msg("Break a gold brick. It takes a special ball."),
            new Goal.Once(upright(on(BRICK_BROKEN)).about(Brick.GOLD))),
        Achievement.of(
                "gold_standard",
                msg("Gold Standard"),
                msg("Win gold in five different rounds of the campaign."),
                new Goal.Collect(
                    5,
                    on(ROUND_CLEARED).in(CAMPAIGN).withMedal(Medal.GOLD),
                    moment -> moment.result().level()))
            .withoutRewind()
            .provedBy(evidence -> Headway.ofFound(evidence.medals(CAMPAIGN, Medal.GOLD)))
            .unlocking(PaddleSkin.GILDED),
        Achievement.of(
                "rogues_gallery",
                msg("Rogues' Gallery"),
                msg("Beat all four bosses, in the campaign or in Ascent."),
                new Goal.Collect(
                    BossKind.ALL.size(),
                    on(BOSS_KILLED).in(CAMPAIGN, AscentMode.ID),
                    moment ->
                        Ids.of(moment.world(RoundWorld.class).round().level().rules().boss())))
            .provedBy(
                evidence ->
                    Headway.ofFound(
                        evidence
                            .medals(CAMPAIGN, Medal.BRONZE)
                            .flatMap(round -> Stream.ofNullable(RECORDED_BOSSES.get(round)))
                            .map(Ids::of)))
            .unlocking(BallSkin.FIREFLY),
        Achievement.of(
                "fallen_idol",
                msg("Fallen Idol"),
                msg("Finish the campaign by beating its last boss."),
                new Goal.Once(
                    on(BOSS_KILLED)
                        .in(CAMPAIGN)
                        .outsidePractice()
                        .where(
                            BricksWorld.class,
                            world -> world.roundNumber() == world.levels().size())))
            .provedBy(evidence -> evidence.won(CAMPAIGN)),
        Achievement.of(
            "sightseer",
            msg("Sightseer"),
            msg("Clear five different levels from packs. Find them under Levels."),
            new Goal.Collect(
                5,
                inAnyLevel(ROUND_CLEARED)
                    .and(moment -> moment.setup().playsPack(moment.run().game())),
                moment -> moment.result().fingerprint())),
        Achievement.of(
                "fairground",
                msg("Every Game a Winner"),
                msg("Win all four bonus games of Ascent."),
                new Goal.Collect(
                    BonusGame.values().length,
                    on(AscentEvent.BONUS_WON),
                    moment ->
                        Ids.of(
                            moment
                                .world(AscentWorld.class)
                                .current()
                                .bonus()
                                .orElseThrow()
                                .game())))
            .unlocking(PaddleSkin.CANDY),
        Achievement.of(
            "small_print",
            msg("The Small Print"),
            msg("Beat a boss of Ascent while you hold two upgrades that have a price."),
            new Goal.Once(
                on(BOSS_KILLED)
                    .where(
                        AscentWorld.class,
                        world ->
                            world.build().perks().stream().filter(Perk::hasPrice).count() >= 2))),
        Achievement.of(
                "summit",
                msg("Peak Performance"),
                msg("Win a run of Ascent."),
                new Goal.Once(on(RunEvent.WON).in(AscentMode.ID)))
            .provedBy(evidence -> evidence.won(AscentMode.ID))
            .unlocking(PaddleSkin.GLACIER),
        Achievement.of(
            "comeback",
            msg("Never Say Die"),
            msg("Beat a bot in a duel after losing the first two bouts."),
            new Goal.Unspoilt(
                on(DuelEvent.BOUT_WON)
                    .where(DuelWorld.class, duel -> duel.boutsWon(0) == 0 && duel.boutsWon(1) == 2),
                Cue.NEVER,
                duelWon)),
        Achievement.of(
                "does_not_compute",
                msg("Does Not Compute"),
                msg("Beat the expert bot in a duel."),
                new Goal.Once(
                    duelWon.where(
                        DuelWorld.class,
                        duel -> duel.opponent().equals(Optional.of(Skill.EXPERT)))))
            .unlocking(BallSkin.RIPPLE));
  }

  @Override
  public List<Statistic> statistics() {
    return List.of(
        Statistic.of("rounds", msg("Rounds cleared"), ROUND_CLEARED),
        new Statistic("bricks", msg("Bricks broken"), upright(inAnyLevel(BRICK_BROKEN))),
        new Statistic(
            "returns", msg("Balls returned"), upright(inAnyLevel(PADDLE_BOUNCE, BALL_CAUGHT))),
        new Statistic(
            "capsules",
            msg("Capsules caught"),
            upright(inAnyLevel(GOOD_CAPSULE, BAD_CAPSULE, POINTS_CAPSULE, LIFE_GAINED))),
        Statistic.of("bosses", msg("Bosses beaten"), BOSS_KILLED),
        Statistic.of("bouts", msg("Bouts fought"), DuelEvent.BOUT_WON));
  }

  @Override
  public List<Skins<?>> skins() {
    return List.of(PaddleSkin.ALL, BallSkin.ALL);
  }

  /** Not in a duel, where the same events may be the other side's doing. */
  private static Cue upright(Cue cue) {
    return cue.where(RoundWorld.class, world -> true);
  }
}
