package tricade.play.log;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tricade.core.Snapshot;
import tricade.core.Ticks;

/**
 * Up to ten seconds of a run: a snapshot, and all that was then done. It is compressed when its
 * bytes are first asked for, so that a thread which writes it pays for that, and not the loop.
 */
public final class Segment {
  public static final int MOST_TICKS = Ticks.of(10);

  /** A snapshot, and what was done from there. */
  public record Content(Snapshot start, List<Entry> entries) {}

  private final int ticks;
  private final List<Mark> marks;

  /** Null once it has been compressed. */
  private @Nullable Content content;

  private byte[] packed = new byte[0];

  Segment(Content content, List<Mark> marks) {
    this.content = content;
    this.marks = List.copyOf(marks);
    ticks = ticksIn(content);
  }

  /** As a file holds it: what {@link #outline} wrote, and its bytes. */
  public Segment(Snapshot outline, byte[] packed) {
    this.packed = packed;
    ticks = outline.whole("ticks", 0, MOST_TICKS);
    marks =
        outline.list(
            "marks",
            mark ->
                new Mark(mark.whole("tick", 0, MOST_TICKS), mark.choice("kind", Mark.Kind.class)));
  }

  /** One in which nothing happens, to hold how a run ended. */
  public static Segment ending(Snapshot last) {
    return new Segment(new Content(last, List.of()), List.of());
  }

  public int ticks() {
    return ticks;
  }

  public List<Mark> marks() {
    return marks;
  }

  /** What a timeline needs to know without unpacking it. */
  public Snapshot outline() {
    return Snapshot.builder()
        .put("ticks", ticks)
        .putAll(
            "marks",
            marks,
            mark -> Snapshot.builder().put("tick", mark.tick()).put("kind", mark.kind()).build())
        .build();
  }

  /** Throws a {@link BadInput} if it came from a damaged file. */
  public synchronized Content content() {
    Content read = content == null ? Unpacker.unpack(packed) : content;
    Snapshot.check(ticksIn(read) == ticks, "ticks");
    return read;
  }

  /** Not to be changed. */
  public synchronized byte[] packed() {
    if (content != null) {
      packed = Packer.pack(content.start(), content.entries());
      content = null;
    }
    return packed;
  }

  private static int ticksIn(Content content) {
    return (int) content.entries().stream().filter(Entry.Tick.class::isInstance).count();
  }
}
