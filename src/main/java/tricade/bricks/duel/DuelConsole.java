package tricade.bricks.duel;

import java.util.ArrayList;
import java.util.List;
import tricade.bricks.Ball;
import tricade.bricks.level.DuelRules;
import tricade.core.Command;
import tricade.core.Ids;
import tricade.core.Status;

/** What the console can ask of a duel and do to it. */
final class DuelConsole {
  private DuelConsole() {}

  /** It has the keys of a round of Bricks, so that a script can read any mode. */
  static List<String> details(DuelWorld world) {
    Bout bout = world.bout();
    Side left = bout.side(0);
    Ball ball =
        bout.balls().stream()
            .findFirst()
            .orElseGet(() -> new Ball(left.paddle().x(), left.face(), 0));
    List<String> details =
        new ArrayList<>(
            List.of(
                Status.pair("paddle_x", Court.down(left.paddle().x())),
                Status.pair("paddle_width", left.paddle().span()),
                Status.pair("paddle_speed", left.paddleSpeed()),
                Status.pair(
                    "balls",
                    bout.balls().size()
                        + (double) bout.sides().stream().filter(Side::serving).count()),
                Status.pair("held", left.serving() ? 1 : 0),
                Status.pair("ball_x", Court.across(ball.y())),
                Status.pair("ball_y", Court.down(ball.x())),
                Status.pair("ball_speed", bout.ballSpeed(Court.facing(ball))),
                Status.pair("ball_angle", bout.balls().isEmpty() ? 0 : (630 - ball.angle()) % 360),
                Status.pair("bricks", bout.wall().remaining()),
                Status.pair("enemies", 0),
                Status.pair(
                    "effects",
                    left.effects().running().isEmpty()
                        ? "none"
                        : String.join(",", Ids.all(left.effects().running()))),
                Status.pair("boss_hits", 0)));
    details.addAll(Status.growth(0, List.of(), 0));
    details.add(Status.pair("score2", world.boutsWon(1)));
    details.add(Status.pair("player2_x", Court.down(bout.side(1).paddle().x())));
    return details;
  }

  static List<Command> commands(DuelWorld world) {
    return List.of(
        Command.withChoice(
            "give",
            "capsule",
            "Acts as if the left player had caught that capsule",
            List.copyOf(DuelRules.CAPSULES.keySet()),
            capsule -> {
              world.bout().crossings().grant(world.bout().side(0), capsule);
              return "";
            }),
        Command.numberedLevel(world.arenaCount(), world::goToArena));
  }
}
