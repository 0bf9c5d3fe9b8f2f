package tricade.editor.shell.document;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import tricade.language.Message;

/** Named steps that can be undone and redone. */
public final class History<T> {
  private record Named<T>(Message name, T step) {}

  private final Deque<Named<T>> past = new ArrayDeque<>();
  private final Deque<Named<T>> future = new ArrayDeque<>();

  /** The name of the step that Undo would take back. */
  public Optional<Message> undoName() {
    return Optional.ofNullable(past.peek()).map(Named::name);
  }

  public Optional<Message> redoName() {
    return Optional.ofNullable(future.peek()).map(Named::name);
  }

  public boolean isEmpty() {
    return past.isEmpty() && future.isEmpty();
  }

  void add(Message name, T step) {
    past.push(new Named<>(name, step));
    future.clear();
  }

  /**
   * The operator performs the step and returns its opposite. A step that throws is dropped, so that
   * it blocks no other.
   */
  void undo(UnaryOperator<T> perform) {
    move(past, future, perform);
  }

  void redo(UnaryOperator<T> perform) {
    move(future, past, perform);
  }

  /** Changes every step, and drops those that would then do nothing to the present state. */
  void rewrite(UnaryOperator<T> change, T present) {
    for (Deque<Named<T>> steps : List.of(past, future)) {
      List<Named<T>> old = List.copyOf(steps);
      steps.clear();
      T neighbour = present;
      for (Named<T> named : old) {
        T step = change.apply(named.step());
        if (!Objects.equals(step, neighbour)) {
          steps.addLast(new Named<>(named.name(), step));
        }
        neighbour = step;
      }
    }
  }

  private static <T> void move(Deque<Named<T>> from, Deque<Named<T>> to, UnaryOperator<T> perform) {
    if (!from.isEmpty()) {
      Named<T> named = from.pop();
      to.push(new Named<>(named.name(), perform.apply(named.step())));
    }
  }
}
