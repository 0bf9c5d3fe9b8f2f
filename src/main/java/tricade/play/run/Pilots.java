package tricade.play.run;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tricade.core.Controls;
import tricade.core.Skill;
import tricade.core.SkilledBot;
import tricade.core.Snapshot;
import tricade.play.Setup;

/** What flies for the players when they do not: the console's held actions, and the bots. */
final class Pilots {
  private final List<ScriptedControls> scripted =
      Stream.generate(ScriptedControls::new).limit(Setup.MOST_PLAYERS).toList();
  private List<SkilledBot> bots = List.of();

  /** Null while the bots do not play. */
  private @Nullable Skill skill;

  void use(List<SkilledBot> newBots) {
    bots = newBots;
  }

  void letBotsPlay(@Nullable Skill newSkill) {
    skill = newSkill;
  }

  boolean botsPlay() {
    return skill != null;
  }

  ScriptedControls scripted(int player) {
    return scripted.get(player);
  }

  /** The controls that act in this tick, one for each player, given those of the people. */
  List<Controls> controls(List<Controls> people) {
    List<Controls> controls = new ArrayList<>();
    for (int player = 0; player < bots.size(); player++) {
      Controls own =
          (player < people.size() ? people.get(player) : Controls.NONE)
              .plus(scripted(player).take());
      controls.add((skill != null ? bots.get(player).nextControls(skill) : own).rounded());
    }
    return controls;
  }

  /**
   * Has the bots think through a tick that is being repeated, so that they remember what they did
   * then.
   */
  void repeatTick() {
    for (int player = 0; skill != null && player < bots.size(); player++) {
      bots.get(player).nextControls(skill);
    }
  }

  Snapshot snapshot() {
    return new Snapshot.Builder(bots.get(0).snapshot())
        .putIfPresent("second", bots.size() > 1 ? bots.get(1) : null, SkilledBot::snapshot)
        .build();
  }
}
