package tricade.arcade;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CoalescedTaskTest {
  @Test
  void manyRequestsWaitAsOneAndALaterOneRunsItAgain() {
    Queue<Runnable> line = new ArrayDeque<>();
    AtomicInteger runs = new AtomicInteger();
    CoalescedTask task = new CoalescedTask(line::add, runs::incrementAndGet);

    IntStream.range(0, 50).forEach(i -> task.request());
    assertThat(line).hasSize(1);
    line.remove().run();
    task.request();
    line.remove().run();

    assertThat(runs).hasValue(2);
    assertThat(line).isEmpty();
  }
}
