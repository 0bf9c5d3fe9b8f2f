package tricade.blaster;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgn;

import java.util.ArrayList;
import java.util.List;
import tricade.blaster.mode.Twist;
import tricade.language.Message;
import tricade.shipped.ShippedNames;

/** What a run of Blaster asks of the player, and why it has ended, in words. */
record BlasterTexts(BlasterWorld world) {
  Message verdict() {
    return switch (world.outcome()) {
      case PLAYING -> Message.verbatim("");
      case LOST -> defeat(world.battle);
      case WON -> victory();
    };
  }

  List<Message> goals() {
    List<Message> lines = new ArrayList<>(world.director.briefing());
    Tally tally = world.battle.tally;
    if (world.twist() != Twist.NONE) {
      lines.subList(Math.min(1, lines.size()), lines.size()).clear();
      lines.add(world.twist().rule());
    }
    lines.add(
        world.director instanceof Spawner spawner
            ? msgn(

                // Translators: "12 kills, 1 stun, 8 to come"; the last counts enemies.
                "%2$s, %3$s, %1$d to come",
                "%2$s, %3$s, %1$d to come",
                spawner.toCome(),
                msgn("%d kill", "%d kills", tally.kills),
                msgn("%d stun", "%d stuns", tally.stuns))
            : msg(
                "%1$d%% destroyed, longest chain %2$d",
                tally.percentDestroyed(), tally.longestChain));
    return lines;
  }

  private Message defeat(Battle battle) {
    if (battle.atStunLimit()) {
      return msgn(
          "Stun limit reached: %d stun", "Stun limit reached: %d stuns", battle.tally.stuns);
    }
    return battle.lives == 0
        ? msg("No lives left")
        : msgn(
            "Only %2$d of %1$d kill",
            "Only %2$d of %1$d kills", world.director.killTarget(), battle.tally.kills);
  }

  private Message victory() {
    return switch (world.battle.rules.levels()) {
      case MISSIONS, WAVES -> msg("All three missions are flown");
      case LATE_HALVES_OF_STAGES -> msg("Today's stages are flown");
      case STAGES ->
          world
              .stages()
              .get(world.director.level() - 1)
              .finalBoss()
              .map(boss -> msg("The %s has fallen", ShippedNames.BOSSES.of(boss.id())))
              .orElse(msg("The last stage is flown"));
    };
  }
}
