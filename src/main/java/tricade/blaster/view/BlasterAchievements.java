package tricade.blaster.view;

import static tricade.blaster.BlasterEvent.BOMB_DROPPED;
import static tricade.blaster.BlasterEvent.BOSS_ARRIVED;
import static tricade.blaster.BlasterEvent.BOSS_KILLED;
import static tricade.blaster.BlasterEvent.ENEMY_KILLED;
import static tricade.blaster.BlasterEvent.FORMATION_CLEARED;
import static tricade.blaster.BlasterEvent.GRAZED;
import static tricade.blaster.BlasterEvent.LEVEL_CLEARED;
import static tricade.blaster.BlasterEvent.LEVEL_STARTED;
import static tricade.blaster.BlasterEvent.PART_DESTROYED;
import static tricade.blaster.BlasterEvent.PLAYER_HURT;
import static tricade.blaster.BlasterEvent.SECRET_FOUND;
import static tricade.blaster.BlasterEvent.SHIELD_BROKEN;
import static tricade.blaster.BlasterEvent.SHIP_LOST;
import static tricade.blaster.BlasterEvent.STUNNED;
import static tricade.blaster.BlasterEvent.WEAPON_TAKEN;
import static tricade.language.Messages.msg;
import static tricade.play.achievement.Cue.on;

import java.util.List;
import tricade.blaster.BlasterWorld;
import tricade.blaster.Boss;
import tricade.blaster.Ship;
import tricade.blaster.mode.BlasterMode;
import tricade.core.Ids;
import tricade.core.Medal;
import tricade.play.achievement.Achievement;
import tricade.play.achievement.GameAchievements;
import tricade.play.achievement.Goal;
import tricade.play.achievement.Headway;
import tricade.play.achievement.Moment;
import tricade.play.achievement.RunEvent;
import tricade.play.achievement.Skins;
import tricade.play.achievement.Statistic;

/** The achievements, statistics and looks of Blaster. */
public final class BlasterAchievements implements GameAchievements {
  private static final String MISSIONS = Ids.of(BlasterMode.MISSIONS);
  private static final String VOYAGE = Ids.of(BlasterMode.VOYAGE);
  private static final String ENDLESS = Ids.of(BlasterMode.ENDLESS);

  @Override
  public List<Achievement> achievements() {
    return List.of(
        Achievement.of(
                "accomplished",
                msg("Mission Accomplished"),
                msg("Win the last of the three missions."),
                new Goal.Once(on(RunEvent.WON).in(MISSIONS).outsidePractice()))
            .provedBy(evidence -> evidence.won(MISSIONS)),
        Achievement.of(
            "battering_ram",
            msg("Battering Ram"),
            msg("Destroy the boss of a mission while you are invincible. A touch is enough."),
            new Goal.Once(
                on(BOSS_KILLED)
                    .in(MISSIONS)
                    .where(
                        BlasterWorld.class,
                        world -> world.battle().ships().stream().anyMatch(Ship::invincible)))),
        Achievement.of(
                "close_shave",
                msg("Close Shave"),
                msg("Graze 25 shots without being hit in between."),
                new Goal.Count(25, on(GRAZED), on(SHIP_LOST, PLAYER_HURT, STUNNED, SHIELD_BROKEN)))
            .unlocking(ShipSkin.NEEDLE),
        Achievement.of(
            "no_weak_link",
            msg("No Weak Link"),
            msg("Build a chain of 15 by shooting down whole formations."),
            new Goal.Reach(
                15,
                on(FORMATION_CLEARED),
                moment -> moment.world(BlasterWorld.class).battle().chain())),
        Achievement.of(
            "spring_cleaning",
            msg("Spring Cleaning"),
            msg("Destroy ten enemies with one bomb."),
            new Goal.Reach(10, on(BOMB_DROPPED), moment -> moment.alongWith(ENEMY_KILLED))),
        Achievement.of(
            "fully_loaded",
            msg("Fully Loaded"),
            msg("Catch weapons until yours is at level 6, outside practice."),
            new Goal.Reach(
                6,
                on(WEAPON_TAKEN).outsidePractice(),
                moment ->
                    moment.world(BlasterWorld.class).battle().ships().stream()
                        .mapToInt(Ship::weaponLevel)
                        .max()
                        .orElse(0))),
        Achievement.of(
            "disarming",
            msg("Disarming Manner"),
            msg("Shoot all the guns off a boss of the Voyage."),
            new Goal.Once(
                on(PART_DESTROYED)
                    .in(VOYAGE)
                    .where(
                        BlasterWorld.class,
                        world ->
                            world
                                .battle()
                                .boss()
                                .filter(
                                    boss ->
                                        !boss.isSetPiece()
                                            && !boss.parts().isEmpty()
                                            && boss.parts().stream().noneMatch(Boss.Part::whole))
                                .isPresent()))),
        Achievement.of(
                "steady_nerves",
                msg("Nerves of Steel"),
                msg("Beat a boss of the Voyage without a bomb, and without losing a ship."),
                new Goal.Unspoilt(
                    on(BOSS_ARRIVED), on(BOMB_DROPPED, SHIP_LOST), on(LEVEL_CLEARED).in(VOYAGE)))
            .withoutRewind(),
        Achievement.of(
                "magpie",
                msg("All That Glitters"),
                msg("Find the secret in each of the Voyage's five stages. Watch for a glint."),
                new Goal.Collect(5, on(SECRET_FOUND).in(VOYAGE), Moment::level))
            .unlocking(ShipSkin.CORSAIR),
        Achievement.of(
                "clean_sweep",
                msg("Clean Sweep"),
                msg("Win gold in a stage of the Voyage: destroy nearly all, and lose no ship."),
                new Goal.Once(on(LEVEL_CLEARED).in(VOYAGE).withMedal(Medal.GOLD)))
            .withoutRewind()
            .provedBy(
                evidence -> Headway.of(evidence.medals(VOYAGE, Medal.GOLD).findAny().isPresent())),
        Achievement.of(
                "bon_voyage",
                msg("Bon Voyage"),
                msg("Win the Voyage."),
                new Goal.Once(on(RunEvent.WON).in(VOYAGE).outsidePractice()))
            .provedBy(evidence -> evidence.won(VOYAGE))
            .unlocking(ShipSkin.MOTH),
        Achievement.of(
                "no_end",
                msg("No End in Sight"),
                msg("Reach wave 10 of Endless."),
                new Goal.Reach(10, on(LEVEL_STARTED).in(ENDLESS), Moment::level))
            .provedBy(evidence -> evidence.furthest(ENDLESS)));
  }

  @Override
  public List<Statistic> statistics() {
    return List.of(
        Statistic.of("levels", msg("Stages and waves cleared"), LEVEL_CLEARED),
        Statistic.of("enemies", msg("Enemies destroyed"), ENEMY_KILLED, BOSS_KILLED),
        Statistic.of("formations", msg("Whole formations"), FORMATION_CLEARED),
        Statistic.of("grazes", msg("Shots grazed"), GRAZED),
        Statistic.of("bombs", msg("Bombs dropped"), BOMB_DROPPED),
        Statistic.of("secrets", msg("Secrets found"), SECRET_FOUND));
  }

  @Override
  public List<Skins<?>> skins() {
    return List.of(ShipSkin.ALL);
  }
}
