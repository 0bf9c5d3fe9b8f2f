package tricade.editor.stage;

import static tricade.language.Messages.msgc;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import tricade.blaster.stage.Arrival;
import tricade.blaster.stage.BossDesign;
import tricade.blaster.stage.Condition;
import tricade.blaster.stage.Flight;
import tricade.blaster.stage.Formation;
import tricade.blaster.stage.Stage;
import tricade.blaster.stage.StageBody;
import tricade.content.flight.Curves;
import tricade.core.Ids;
import tricade.core.Numbers;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.editor.shell.document.Phrases;
import tricade.editor.shooter.script.Line;
import tricade.editor.shooter.script.LineWords;
import tricade.editor.shooter.script.Script;
import tricade.language.Labelled;
import tricade.language.Message;
import tricade.shipped.ShippedNames;

/**
 * One line of a stage as the timeline shows it. Times are in ticks.
 *
 * @param until when the last of it leaves the screen
 * @param what what it is called
 * @param arrival which of the stage's it is; -1 for a checkpoint or a condition
 */
record Cue(int line, Lane lane, int tick, int until, Message what, int arrival) {
  static final String TIME = "the time";

  /** The rows of the timeline. */
  enum Lane implements Labelled {
    FLAGS(Phrases.NOTHING),
    AIR(msgc("part of a stage", "Air")),
    GROUND(msgc("part of a stage", "Ground")),
    CARGO(msgc("part of a stage", "Cargo")),
    EVENTS(msgc("part of a stage", "Events"));

    private final Message label;

    Lane(Message label) {
      this.label = label;
    }

    @Override
    public Message label() {
      return label;
    }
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
        cues.add(new Cue(line, lane, tick, until, formation.kind().label(), index));
      } else if (arrival instanceof Arrival.OfBoss boss) {
        cues.add(new Cue(line, Lane.FLAGS, tick, tick, ShippedNames.BOSSES.of(boss.boss()), index));
      } else {
        cues.add(
            new Cue(
                line,
                Lane.CARGO,
                tick,
                tick + (int) (World.HEIGHT / Stage.SCROLL),
                LineWords.ofKeyword("secret"),
                index));
      }
    }
    for (int index : script.body()) {
      Line line = script.line(index);
      if (line.keyword().equals(StageBody.CHECKPOINT)) {
        cues.add(
            new Cue(
                index,
                Lane.FLAGS,
                tickOf(line),
                tickOf(line),
                LineWords.ofKeyword(StageBody.CHECKPOINT),
                -1));
      } else if (line.has("seconds")) {
        cues.add(
            new Cue(
                index,
                Lane.EVENTS,
                tickOf(line),
                tickOf(line) + Ticks.of(line.number("seconds")),
                Ids.parse(line.text("kind"), "kind", List.of(Condition.Kind.values())).label(),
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
