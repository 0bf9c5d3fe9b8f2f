package tricade.play.replay;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import tricade.core.BadInput;
import tricade.core.Event;
import tricade.core.Numbers;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.play.log.Entry;
import tricade.play.log.Segment;
import tricade.play.run.SavedRun;
import tricade.play.run.Session;
import tricade.play.run.Standing;
import tricade.store.BadFile;

/**
 * A replay being played. It repeats the input; where that does not lead to the next snapshot,
 * because the rules have changed, it follows the snapshot. Any method throws a {@link BadReplay} if
 * it meets a damaged part.
 */
public final class ReplayPlayer {
  private final Game game;
  private final Replay replay;
  private final Setup setup;
  private final int length;
  private Session session;
  private int segment;
  private Snapshot segmentStart = Snapshot.EMPTY;
  private Iterator<Entry> entries = Collections.emptyIterator();
  private int position;

  /** The ticks that are left of this segment. */
  private int left;

  /** The first tick at which the input was seen to lead elsewhere than it did. */
  private int astrayAt = -1;

  public ReplayPlayer(List<Game> games, Replay replay) {
    this.replay = replay;
    game =
        games.stream()
            .filter(each -> each.id().equals(replay.game()))
            .findFirst()
            .orElseThrow(() -> BadReplay.ofUnknownGame(replay.game()));
    length = replay.ticks();
    setup = storedSetup();
    session = open(0);
  }

  /** Lets one tick pass, and returns what happened in it. At the end nothing does. */
  public List<Event> tick() {
    settle();
    if (!entries.hasNext()) {
      return List.of();
    }
    List<Event> events = List.of();
    for (boolean ticked = false; !ticked; ) {
      Entry entry = entries.next();
      ticked = entry instanceof Entry.Tick;
      events = repeat(entry);
      left -= ticked ? 1 : 0;
    }
    position++;
    List<Event> happened = List.copyOf(events);
    settle();
    return happened;
  }

  public void seek(int tick) {
    int wanted = Numbers.clamp(tick, 0, length);
    int index = 0;
    int start = 0;
    for (;
        index + 1 < replay.segments().size()
            && start + replay.segments().get(index).ticks() <= wanted;
        index++) {
      start += replay.segments().get(index).ticks();
    }
    session = open(index);
    position = start;
    while (position < wanted) {
      tick();
    }
  }

  /**
   * Plays it all by its input alone, and throws a {@link BadReplay} unless that leads to the result
   * that it claims.
   */
  public void verify() {
    Snapshot fresh = new Session(game, setup).world().snapshot();
    Session recorded = open(0);
    if (!isRecorded(fresh, recorded)) {
      throw new BadReplay(
          "does not begin as a run of its mode does, so its input alone cannot lead to its result");
    }
    // Not from the file's start, or leaving a key out of it would be a way to cheat.
    session = restored(fresh);
    position = 0;
    settle();
    while (position < length && !astray()) {
      tick();
    }
    if (astray()) {
      throw new BadReplay(
          "does not play out as it claims by "
              + Ticks.clock(astrayAt)
              + ": it was edited, or the rules have changed");
    } else if (session.standing() == Standing.CHANGED_BY_CONSOLE
        && replay.standing() != Standing.CHANGED_BY_CONSOLE) {
      throw new BadReplay("claims to be untouched by the console, but holds its commands");
    } else if (!List.of(session.statusLine().split(" ", -1))
        .containsAll(List.of(replay.result().split(" ", -1)))) {
      throw new BadReplay("claims another result than its input leads to");
    }
  }

  /** The run from this moment, as practice. */
  public Session takeOver() {
    Setup practice = setup.asPractice();
    return Session.restore(
        game,
        new SavedRun(
            game.id(),
            practice,
            System.currentTimeMillis(),
            0,
            SavedRun.Summary.of(session.world().status()),
            session.world().snapshot(),
            Snapshot.EMPTY,
            Standing.TAKEN_OVER,
            List.of()));
  }

  /** For reading only. It is another one after each seek. */
  public Session session() {
    return session;
  }

  public Replay replay() {
    return replay;
  }

  public int position() {
    return position;
  }

  public int length() {
    return length;
  }

  /** Whether today's rules have been seen to play it differently. */
  public boolean astray() {
    return astrayAt >= 0;
  }

  /**
   * Once a segment has no ticks left: does its last commands, and goes on to the next that has any.
   */
  private void settle() {
    while (left == 0 && segment + 1 < replay.segments().size()) {
      entries.forEachRemaining(this::repeat);
      Session recorded = open(segment + 1);
      if (!isRecorded(session.world().snapshot(), recorded)) {
        session = recorded;
        noteAstray();
      }
    }
    if (left == 0) {
      entries = Collections.emptyIterator();
    }
  }

  /** Whether a world is as this segment begins, given the run that was restored from it. */
  private boolean isRecorded(Snapshot world, Session recorded) {
    return new RecordedState(segmentStart, recorded.world().snapshot()).matches(world);
  }

  private List<Event> repeat(Entry entry) {
    if (entry instanceof Entry.Tick tick) {
      return session.tick(tick.players());
    }
    try {
      session.repeat((Entry.Order) entry);
    } catch (BadInput refused) {
      noteAstray();
    }
    return List.of();
  }

  private void noteAstray() {
    astrayAt = astray() ? astrayAt : position;
  }

  /** Turns to that segment, and returns the run as it was at its start. */
  private Session open(int index) {
    Segment next = replay.segments().get(index);
    Segment.Content content;
    try {
      content = next.content();
    } catch (BadInput e) {
      throw BadReplay.damaged(e);
    }
    Session run = restored(content.start());
    segment = index;
    segmentStart = content.start();
    left = next.ticks();
    entries = content.entries().iterator();
    return run;
  }

  private Session restored(Snapshot world) {
    try {
      return Session.restore(
          game,
          new SavedRun(
              replay.game(),
              setup,
              0,
              0,
              new SavedRun.Summary(0, 0, 0),
              world,
              Snapshot.EMPTY,
              replay.standing(),
              List.of()));
    } catch (BadFile e) {
      throw new BadReplay(e::about);
    }
  }

  private Setup storedSetup() {
    try {
      Snapshot.check(game.modes().contains(replay.setup().mode()), "mode");
      return replay.setup().forStoredRun(game, replay.segments().get(0).content().start());
    } catch (BadInput e) {
      throw BadReplay.damaged(e);
    }
  }
}
