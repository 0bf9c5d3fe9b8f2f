package tricade.play.run;

import tricade.console.Statement;
import tricade.play.Game;

/** Starts the run of a preview, which the bot plays. */
public final class DemoRun {
  private DemoRun() {}

  public static Session start(Game game, Game.Demo demo) {
    Session session = new Session(game, demo.setup());
    Statement.parse("", demo.commands())
        .forEach(statement -> session.prepare(statement.words()).perform());
    session.letBotPlay(true);
    return session;
  }
}
