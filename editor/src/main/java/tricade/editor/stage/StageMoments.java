package tricade.editor.stage;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgn;

import java.awt.geom.Point2D;
import tricade.blaster.Battle;
import tricade.blaster.BlasterWorld;
import tricade.blaster.Ship;
import tricade.blaster.StageRun;
import tricade.blaster.stage.Stage;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.editor.shooter.Moments;
import tricade.editor.shooter.PlayFigures;
import tricade.language.Message;

/** The seconds of a stage. */
record StageMoments(Stage stage) implements Moments {
  @Override
  public PlayFigures.Sample sample(World world) {
    Battle battle = ((BlasterWorld) world).battle();
    Ship ship = battle.ships().get(0);
    return new PlayFigures.Sample(
        ((StageRun) ((BlasterWorld) world).director()).clock() / Ticks.PER_SECOND,
        battle.enemies().size(),
        battle.bullets().size(),
        new Point2D.Double(ship.x(), ship.y()));
  }

  @Override
  public int longestTicks() {
    return stage.lastTick();
  }

  @Override
  public Message mostLostAt(int moment) {
    return msg("Most were lost at %s.", Ticks.clock(Ticks.of(moment)));
  }

  @Override
  public Message lostFrom(int ships, int moment) {
    return msgn(
        "%1$d ship lost, at the crosses; the first at %2$s.",
        "%1$d ships lost, at the crosses; the first at %2$s.",
        ships,
        Ticks.clock(Ticks.of(moment)));
  }
}
