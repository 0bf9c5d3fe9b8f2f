package tricade.invaders.onslaught;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgn;

import java.util.List;
import tricade.core.Outcome;
import tricade.language.Message;
import tricade.shipped.ShippedTitles;

/** What a run of Onslaught asks of the player, and why it has ended, in words. */
record OnslaughtTexts(OnslaughtWorld world) {
  Message verdict() {
    return world.outcome() != Outcome.WON
        ? msg("Your last ship was shot down")
        : world.wave().hasBoss() && !world.story().isEmpty()
            // Translators: %s is a beaten boss of any gender, without its article.
            ? ShippedTitles.orWhole(msg("%s is silent", world.waveName()))
            : planetIsFree();
  }

  List<Message> goals() {
    if (world.flying()) {
      return List.of(
          planetIsFree(),
          world
              .nextPlanet()
              // Translators: %s is the title of the next world, such as "The Lava World".
              .map(next -> msg("On to %s", ShippedTitles.of(next.title())))
              .orElse(msg("On the way home")));
    }
    return List.of(
        msg("%1$s: %2$s", ShippedTitles.of(world.planet().title()), world.waveName()),
        world.twist() != Twist.NONE
            ? world.twist().rule()
            : world.wave().hasBoss()
                ? world
                    .field
                    .boss()
                    .filter(boss -> !boss.exposed())
                    .map(boss -> boss.look().plan.advice())
                    .orElse(msg("Shoot its core"))
                : msgn(
                    "%d of one species in a row wins a weapon",
                    "%d of one species in a row win a weapon", world.field.runLength()));
  }

  private Message planetIsFree() {
    // Translators: %s is a world, such as "The Ice World", which has been won back.
    return msg("%s is free", ShippedTitles.of(world.planet().title()));
  }
}
