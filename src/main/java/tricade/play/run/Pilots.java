package tricade.play.run;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tricade.core.Controls;
import tricade.core.Skill;
import tricade.core.SkilledBot;
import tricade.play.Setup;

/** What flies for the players when they do not: the console's held actions, and the bots. */
final class Pilots {
  private final List<ScriptedControls> scripted =
      Stream.generate(ScriptedControls::new).limit(Setup.MOST_PLAYERS).toList();

  /** Null while the bots do not play. */
  private @Nullable Skill skill;

  void letBotsPlay(@Nullable Skill newSkill) {
    skill = newSkill;
  }

  @Nullable Skill skill() {
    return skill;
  }

  boolean botsPlay() {
    return skill != null;
  }

  ScriptedControls scripted(int player) {
    return scripted.get(player);
  }

  /** The controls that act in this tick, one for each player, given those of the people. */
  List<Controls> controls(List<Controls> people, List<SkilledBot> bots) {
    List<Controls> controls = new ArrayList<>();
    for (int player = 0; player < bots.size(); player++) {
      Controls own =
          (player < people.size() ? people.get(player) : Controls.NONE)
              .plus(scripted(player).take());
      controls.add((skill != null ? bots.get(player).nextControls(skill) : own).rounded());
    }
    return controls;
  }
}
