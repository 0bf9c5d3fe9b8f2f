package tricade.blaster;

import tricade.blaster.mode.Mission;
import tricade.blaster.mode.ModeRules;
import tricade.blaster.stage.BossDesign;
import tricade.blaster.stage.Stage;
import tricade.blaster.stage.Surroundings;
import tricade.content.shooter.ShooterType;
import tricade.core.Edition;
import tricade.core.Rng;
import tricade.core.Snapshot;
import tricade.core.World;

/** The levels of a run: how many there are, and how the battle is set up for each. */
record LevelSequence(
    Battle battle, ShooterType.Carried<Stage, BossDesign> content, Edition edition, Rng rng) {
  int last() {
    return switch (battle.rules.levels()) {
      case MISSIONS -> Mission.LAST;
      case WAVES -> Integer.MAX_VALUE;
      case STAGES, LATE_HALVES_OF_STAGES -> content.levels().size();
    };
  }

  Director begin(int number, int checkpoint) {
    ModeRules.Lives lives = battle.rules.lives();
    battle.lives = lives.toppedUp() ? Math.max(battle.lives, lives.first()) : battle.lives;
    return switch (battle.rules.levels()) {
      case MISSIONS -> beginMission(Mission.ofCampaign(number, content.shared(), edition));
      case WAVES -> beginMission(Mission.ofEndless(number, content.shared(), rng));
      case STAGES -> beginStage(number, checkpoint);
      case LATE_HALVES_OF_STAGES -> beginStage(number, 1);
    };
  }

  Spawner restoreMission(Snapshot saved) {
    return setUpFor(Spawner.restore(saved, content, rng));
  }

  /** Whoever starts in a later stage, or at a checkpoint, is given the power to cope. */
  private StageRun beginStage(int number, int checkpoint) {
    Stage stage = content.levels().get(number - 1);
    int rank = stage.heading().rank();
    battle.clear(stage.definitions().over(content.shared()));
    battle.levelPace = Stage.pace(rank);
    int leastLevel =
        Math.max(
            battle.rules.arms().armoury().leastLevels().get(rank - 1)
                + (checkpoint == World.AT_BOSS ? 2 : 0),
            checkpoint > 0 ? 2 : 1);
    for (Ship ship : battle.ships) {
      battle.setWeaponLevel(ship, Math.max(ship.weaponLevel, leastLevel));
      while (battle.rules.arms().fittings() && ship.fittings.all().size() < rank - 1) {
        ship.fittings.add(rng.pick(ship.fittings.lacking()));
      }
      ship.fittings.beginStage();
      ship.bombs = Math.min(battle.twist.mostBombs, ship.bombs + ship.fittings.extraBombs());
    }
    StageRun run = new StageRun(number, stage, checkpoint);
    battle.surroundings = Surroundings.of(stage, run.clock());
    return run;
  }

  private Spawner beginMission(Mission mission) {
    return setUpFor(new Spawner(mission, content.levels(), rng));
  }

  private Spawner setUpFor(Spawner spawner) {
    battle.clear(content.shared());
    battle.levelPace = spawner.mission.pace();
    battle.stunLimit = spawner.mission.stunLimit();
    return spawner;
  }
}
