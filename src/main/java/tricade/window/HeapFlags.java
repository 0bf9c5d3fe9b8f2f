package tricade.window;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.util.Optional;
import javax.management.JMException;
import javax.management.ObjectName;

/** The settings by which G1, the collector that {@code java -jar} gets, gives memory back. */
final class HeapFlags {
  private static final int MARKING_INTERVAL_MILLIS = 250;

  private final HotSpotDiagnosticMXBean flags;

  private HeapFlags(HotSpotDiagnosticMXBean flags) {
    this.flags = flags;
  }

  /** Has collections leave less of the heap unused. Empty if there is another collector. */
  static Optional<HeapFlags> tighten() {
    try {
      HotSpotDiagnosticMXBean flags =
          ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
      if (flags == null || !Boolean.parseBoolean(flags.getVMOption("UseG1GC").getValue())) {
        return Optional.empty();
      }
      flags.setVMOption("MinHeapFreeRatio", "10");
      HeapFlags heap = new HeapFlags(flags);
      heap.stopShrinking();
      return Optional.of(heap);
    } catch (IllegalArgumentException anotherKindOfJvm) {
      return Optional.empty();
    }
  }

  /**
   * Within a second, G1 begins to mark the heap beside the program, and to give back all but that
   * much unused room.
   */
  void shrinkTo(int percentFree) {
    set(percentFree, MARKING_INTERVAL_MILLIS);
  }

  void stopShrinking() {
    set(HeapBudget.MOST_PERCENT_FREE, 0);
  }

  /**
   * Gives back what the JVM's compilers have freed outside the heap, some 20 MB. It stops no other
   * thread.
   */
  void trimOutsideHeap() {
    try {
      ManagementFactory.getPlatformMBeanServer()
          .invoke(
              new ObjectName("com.sun.management:type=DiagnosticCommand"),
              "systemTrimNativeHeap",
              null,
              null);
    } catch (JMException olderJvm) {
      // The memory stays with the process, which uses it again.
    }
  }

  private void set(int percentFree, int intervalMillis) {
    flags.setVMOption("MaxHeapFreeRatio", Integer.toString(percentFree));
    flags.setVMOption("G1PeriodicGCInterval", Integer.toString(intervalMillis));
  }
}
