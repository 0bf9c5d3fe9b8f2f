package tricade.content.flight;

import tricade.core.BadInput;
import tricade.language.Message;

/** The refusal of a file that holds too much of something. */
public final class Limit {
  /** It is met again in every line from the first on. */
  public static final class Exceeded extends BadInput {
    private Exceeded(Message refusal) {
      super(refusal);
    }
  }

  private Limit() {}

  /** The refusal's count is the most that is allowed. */
  public static void check(long amount, Message refusal) {
    if (amount > refusal.count()) {
      throw new Exceeded(refusal);
    }
  }
}
