package tricade.editor.stage;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import tricade.blaster.stage.Arrival;
import tricade.blaster.stage.BossDesign;
import tricade.blaster.stage.Flight;
import tricade.blaster.stage.Formation;
import tricade.blaster.stage.Stage;
import tricade.blaster.stage.StageBody;
import tricade.content.flight.Curves;
import tricade.core.Numbers;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.editor.shooter.script.Line;
import tricade.editor.shooter.script.Script;

/**
 * One line of a stage as the timeline shows it. Times are in ticks.
 *
 * @param until when the last of it leaves the screen
 * @param what its kind, as files name it
 * @param arrival which of the stage's it is; -1 for a checkpoint or a condition
 */
record Cue(int line, Lane lane, int tick, int until, String what, int arrival) {
  static final String TIME = "the time";

  /** The rows of the timeline. */
  enum Lane {
    FLAGS,
    AIR,
    GROUND,
    CARGO,
    EVENTS
  }

  /** In the order of their times. */
  static List<Cue> all(Script<Stage, BossDesign> script) {
    Stage stage = script.level();
    Curves curves = new Curves(stage.definitions()::path);
    List<Cue> cues = new ArrayList<>();
    for (int index = 0; index < stage.arrivals().size(); index++) {
      Arrival arrival = stage.arrivals().get(index);
      int line = script.places().of(StageBody.ARRIVAL, index) - 1;
      int tick = arrival.tick();
      if (arrival instanceof Formation formation) {
        Lane lane =
            formation.cargo().isPresent()
                ? Lane.CARGO
                : formation.kind().onGround() ? Lane.GROUND : Lane.AIR;
        int until =
            Flight.span(formation, curves.of(formation.path()), stage.heading().rank())
                .map(Flight.Span::to)
                .orElse(tick);
        cues.add(new Cue(line, lane, tick, until, formation.kind().id(), index));
      } else if (arrival instanceof Arrival.OfBoss boss) {
        cues.add(new Cue(line, Lane.FLAGS, tick, tick, boss.boss(), index));
      } else {
        cues.add(
            new Cue(
                line,
                Lane.CARGO,
                tick,
                tick + (int) (World.HEIGHT / Stage.SCROLL),
                "secret",
                index));
      }
    }
    for (int index : script.body()) {
      Line line = script.line(index);
      if (line.keyword().equals(StageBody.CHECKPOINT)) {
        cues.add(new Cue(index, Lane.FLAGS, tickOf(line), tickOf(line), StageBody.CHECKPOINT, -1));
      } else if (line.has("seconds")) {
        cues.add(
            new Cue(
                index,
                Lane.EVENTS,
                tickOf(line),
                tickOf(line) + Ticks.of(line.number("seconds")),
                line.text("kind"),
                -1));
      }
    }
    cues.sort(Comparator.comparingInt(Cue::tick).thenComparingInt(Cue::line));
    return List.copyOf(cues);
  }

  static int tickOf(Line line) {
    return Ticks.of(line.number(TIME));
  }

  static String seconds(int ticks) {
    return Numbers.plain(ticks * Ticks.SECONDS);
  }

  boolean isBoss() {
    return lane == Lane.FLAGS && arrival >= 0;
  }
}
