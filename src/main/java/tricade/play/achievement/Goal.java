package tricade.play.achievement;

import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** What has to happen for an achievement. */
public sealed interface Goal {
  /** The headway that earns it. */
  default int target() {
    return 1;
  }

  /** The one number that it keeps during a run, after that moment. A rewind takes it back. */
  default long carried(long before, Moment moment) {
    return 0;
  }

  default Headway headway(long carried, Moment moment) {
    return Headway.NONE;
  }

  default Headway headway(Deed deed) {
    return Headway.NONE;
  }

  /** It happens once. */
  record Once(Cue cue) implements Goal {
    @Override
    public Headway headway(long carried, Moment moment) {
      return Headway.of(cue.matches(moment));
    }
  }

  /** Something that the run measures gets that high. */
  record Reach(int target, Cue cue, ToIntFunction<Moment> measure) implements Goal {
    @Override
    public Headway headway(long carried, Moment moment) {
      return cue.matches(moment) ? Headway.of(measure.applyAsInt(moment)) : Headway.NONE;
    }
  }

  /** It happens that often in one run, before the count begins afresh. */
  record Count(int target, Cue cue, Cue afresh) implements Goal {
    @Override
    public long carried(long before, Moment moment) {
      return afresh.matches(moment) ? 0 : before + (cue.matches(moment) ? 1 : 0);
    }

    @Override
    public Headway headway(long carried, Moment moment) {
      return Headway.of((int) Math.min(carried, target));
    }
  }

  /** The run gets from one moment to another, with nothing between them that spoils it. */
  record Unspoilt(Cue from, Cue spoiler, Cue until) implements Goal {
    @Override
    public long carried(long before, Moment moment) {
      return from.matches(moment) ? 1 : spoiler.matches(moment) ? 0 : before;
    }

    @Override
    public Headway headway(long carried, Moment moment) {
      return Headway.of(carried > 0 && until.matches(moment));
    }
  }

  /**
   * It happens to that many different things, in any number of runs. Each is stored as it prints.
   */
  record Collect(int target, Cue cue, Function<Moment, Object> thing) implements Goal {
    @Override
    public Headway headway(long carried, Moment moment) {
      return cue.matches(moment) ? Headway.ofFound(Stream.of(thing.apply(moment))) : Headway.NONE;
    }
  }

  /** The player does that. */
  record Do(Deed wanted) implements Goal {
    @Override
    public Headway headway(Deed deed) {
      return Headway.of(deed.equals(wanted));
    }
  }

  /** The player does that to so many different things. */
  record DoEach(int target, Deed.Kind kind) implements Goal {
    @Override
    public Headway headway(Deed deed) {
      return deed.kind() == kind ? Headway.ofFound(Stream.of(deed.subject())) : Headway.NONE;
    }
  }
}
