package tricade.editor.document;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;

/** Steps that can be undone and redone. */
public final class History<T> {
  /** Orders the steps of all histories, so that Undo can take the latest of several. */
  private static final AtomicLong SEQUENCE = new AtomicLong();

  private record Stamped<T>(long stamp, T step) {}

  private final Deque<Stamped<T>> past = new ArrayDeque<>();
  private final Deque<Stamped<T>> future = new ArrayDeque<>();

  /** The sequence number of the step that Undo would take; zero if there is none. */
  public long lastDone() {
    return past.isEmpty() ? 0 : past.getFirst().stamp();
  }

  /** The sequence number of the step that Redo would take; zero if there is none. */
  public long lastUndone() {
    return future.isEmpty() ? 0 : future.getFirst().stamp();
  }

  void add(T step) {
    past.push(new Stamped<>(SEQUENCE.incrementAndGet(), step));
    future.clear();
  }

  /**
   * The operator performs the step and returns its opposite. If it throws, the history is
   * unchanged.
   */
  void undo(UnaryOperator<T> perform) {
    move(past, future, perform);
  }

  void redo(UnaryOperator<T> perform) {
    move(future, past, perform);
  }

  private static <T> void move(
      Deque<Stamped<T>> from, Deque<Stamped<T>> to, UnaryOperator<T> perform) {
    if (!from.isEmpty()) {
      T opposite = perform.apply(from.getFirst().step());
      from.pop();
      to.push(new Stamped<>(SEQUENCE.incrementAndGet(), opposite));
    }
  }
}
