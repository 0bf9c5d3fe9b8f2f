package tricade.bricks.view;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tricade.bricks.duel.DuelBot;
import tricade.bricks.duel.DuelWorld;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.content.RunContent;
import tricade.core.Action;
import tricade.core.Bot;
import tricade.core.Ids;
import tricade.core.Rng;
import tricade.core.Skill;
import tricade.core.Snapshot;
import tricade.language.Message;
import tricade.play.Game;
import tricade.play.LevelNoun;
import tricade.play.ModeInfo;
import tricade.play.Setup;
import tricade.play.Variants;
import tricade.store.pack.ShippedPacks;

/** Duel, as the arcade sees it. */
final class DuelMode {
  static final String ID = "duel";

  private static final Message GAP = Message.verbatim(" ");
  private static final Variants OPPONENTS =
      new Variants(
          "opponent",
          msg("Opponent"),
          Skill.ALL.stream()
              .map(
                  skill ->
                      new Variants.Variant(
                          Ids.of(skill),
                          name(skill),
                          List.of(
                              describe(skill),
                              GAP,
                              msg(
                                  "Each ball that you miss wears down the guards behind you. One that goes through a gap loses the bout. Three bouts win."),
                              GAP,
                              msg("To play a friend, let them join first."))))
              .toList(),
          Skill.ALL.indexOf(Skill.AVERAGE),
          false);

  static final ModeInfo INFO =
      ModeInfo.of(
              msgc("mode", "DUEL"),
              LevelNoun.BOUT,
              msg("Sideways, against a friend or a bot. Best of five."),
              ModeInfo.Feature.TWO_PLAYERS,
              ModeInfo.Feature.CONTEST)
          .without(Action.LEFT, Action.RIGHT)
          .withVariants(OPPONENTS);

  static final List<Message> GOAL =
      List.of(
          msg("Keep the balls off the guards behind your paddle."),
          msg("Wear down the other side's guards: a ball through a gap wins the bout."),
          msg("Catch every capsule. Here the spiked ones attack the other side."));

  private DuelMode() {}

  /** The shipped arenas, in an order of the seed's. */
  static RunContent content(Setup setup) {
    return LevelType.LEVELS.carried(
        "",
        new Rng(setup.seed())
            .shuffled(ShippedPacks.read(LevelType.LEVELS, "levels/arenas").levels()));
  }

  static Game.Play play(Setup setup, RunContent content, Optional<Snapshot> saved) {
    List<Level> arenas = LevelType.levelsOf(content);
    Skill opponent = setup.players() > 1 ? null : Skill.ALL.get(OPPONENTS.indexOf(setup.variant()));
    DuelWorld world =
        new DuelWorld(arenas, setup.level() - 1, opponent, setup.seed(), setup.difficulty());
    saved.ifPresent(world::restore);
    return new Game.Play(
        world,
        new DuelView(world, content.song().orElse(ID)),
        IntStream.range(0, setup.players())
            .<Bot>mapToObj(player -> new DuelBot(world, player))
            .toList());
  }

  private static Message name(Skill skill) {
    return switch (skill) {
      case NOVICE -> msg("Novice bot");
      case AVERAGE -> msg("Average bot");
      case EXPERT -> msg("Expert bot");
    };
  }

  private static Message describe(Skill skill) {
    return switch (skill) {
      case NOVICE -> msg("It reacts late, and follows two balls at most.");
      case AVERAGE -> msg("It plays a fair game, and misjudges now and then.");
      case EXPERT -> msg("It sees everything, and aims away from you.");
    };
  }
}
