package tricade.screen;

import java.util.ArrayList;
import java.util.List;
import tricade.core.Controls;
import tricade.core.Event;
import tricade.core.Ids;
import tricade.core.Outcome;
import tricade.core.Status;
import tricade.core.World;
import tricade.gfx.Frame;
import tricade.store.Board;

/**
 * One run in the cabinet. The window, {@code run} and the previews all drive a world through it.
 */
public final class Session {
  private final Game game;
  private final ScriptedControls scripted = new ScriptedControls();
  private final List<Event> events = new ArrayList<>();
  private Setup setup;
  private Game.Play play;
  private boolean botPlays;
  private boolean paused;
  private boolean tampered;
  private boolean touched;

  public Session(Game game, Setup setup) {
    this(game, setup, game.start(setup));
  }

  public Session(Game game, Setup setup, Game.Play play) {
    this.game = game;
    this.setup = setup;
    this.play = play;
  }

  /** Lets one tick pass, and returns what happened in it. The list is reused. */
  public List<Event> tick(Controls player) {
    events.clear();
    if (!ended()) {
      Controls own = player.plus(scripted.take());
      Controls controls = botPlays ? play.bot().nextControls() : own;
      touched |= botPlays || !controls.idle();
      play.world().tick(controls, events::add);
    }
    play.view().tick(events);
    play.view().jolt().tick();
    return events;
  }

  /** A calm picture has no shake and no large flashes. */
  public void draw(Frame frame, int bestScore, boolean calm) {
    play.view().draw(frame);
    if (!calm) {
      play.view().jolt().apply(frame);
    }
    play.view().drawHud(frame, bestScore);
  }

  public Game game() {
    return game;
  }

  public Setup setup() {
    return setup;
  }

  public World world() {
    return play.world();
  }

  public View view() {
    return play.view();
  }

  public Board board() {
    return new Board(
        game.id(),
        setup.mode(),
        setup.pack() == null ? "" : setup.pack().name(),
        setup.difficulty());
  }

  public boolean ended() {
    return world().outcome() != Outcome.PLAYING;
  }

  /** Whether the console has changed the run, which keeps it off the scoreboard. */
  public boolean tampered() {
    return tampered;
  }

  public void markTampered() {
    tampered = true;
  }

  public void letBotPlay(boolean on) {
    botPlays = on;
    tampered |= on;
  }

  public String statusLine() {
    Status status = world().status();
    String state = paused && !ended() ? "paused" : Ids.of(world().outcome());
    List<String> pairs =
        new ArrayList<>(
            List.of(
                Status.pair("game", game.id()),
                Status.pair("tick", status.tick()),
                Status.pair("state", state),
                Status.pair("level", status.level()),
                Status.pair("score", status.score()),
                Status.pair("lives", status.lives())));
    pairs.addAll(status.details());
    return String.join(" ", pairs);
  }

  /** Whether anyone has steered or fired yet. */
  public boolean touched() {
    return touched;
  }

  boolean paused() {
    return paused;
  }

  void setPaused(boolean on) {
    paused = on;
  }

  ScriptedControls scripted() {
    return scripted;
  }

  /** A fresh run in another mode, which is as honest as any other. */
  void switchMode(String mode) {
    setup = setup.withMode(mode);
    play = game.start(setup);
    tampered = botPlays;
  }
}
