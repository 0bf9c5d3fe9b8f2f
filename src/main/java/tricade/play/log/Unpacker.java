package tricade.play.log;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.InflaterInputStream;
import tricade.core.BadInput;
import tricade.core.Controls;
import tricade.core.Numbers;
import tricade.core.Snapshot;
import tricade.core.Value;

/**
 * Reads what {@link Packer} wrote. The bytes may be anybody's, so their size, depth and count are
 * all limited.
 */
public final class Unpacker {
  private static final int MOST_BYTES = 8 << 20;
  private static final int MOST_HEADER_BYTES = 24 << 20;
  private static final int MOST_VALUES = 150_000;
  private static final int DEEPEST = 12;
  private static final int MOST_PLAYERS = 2;

  private final DataInputStream in;
  private int valuesLeft = MOST_VALUES;

  private Unpacker(byte[] plain) {
    in = new DataInputStream(new ByteArrayInputStream(plain));
  }

  public static Segment.Content unpack(byte[] packed) {
    return unpack(packed, MOST_BYTES);
  }

  /** The header of a replay, which holds all of its levels. */
  public static Segment.Content unpackHeader(byte[] packed) {
    return unpack(packed, MOST_HEADER_BYTES);
  }

  private static Segment.Content unpack(byte[] packed, int mostBytes) {
    try (InputStream inflating = new InflaterInputStream(new ByteArrayInputStream(packed))) {
      byte[] plain = inflating.readNBytes(mostBytes + 1);
      if (plain.length > mostBytes) {
        throw new BadInput("a part of it is over the limit of " + Numbers.bytes(mostBytes));
      }
      return new Unpacker(plain).content();
    } catch (IOException e) {
      throw new BadInput("a part of it cannot be unpacked");
    }
  }

  private Segment.Content content() throws IOException {
    if (!(value(0) instanceof Snapshot snapshot)) {
      throw new BadInput("a part of it has no snapshot");
    }
    List<Entry> entries = new ArrayList<>();
    for (int left = count(); left > 0; left--) {
      int flags = in.readUnsignedByte();
      entries.add(flags == Packer.ORDER ? order() : tick(flags));
    }
    return new Segment.Content(snapshot, entries);
  }

  private Entry order() throws IOException {
    Snapshot.check(in.readUnsignedByte() == Packer.ITEMS, "command");
    List<String> words = new ArrayList<>();
    for (int left = count(); left > 0; left--) {
      Snapshot.check(in.readUnsignedByte() == Packer.WORDS, "command");
      words.add(text());
    }
    Snapshot.check(!words.isEmpty(), "command");
    return new Entry.Order(words);
  }

  private Entry tick(int firstFlags) throws IOException {
    List<Controls> players = new ArrayList<>();
    for (int flags = firstFlags; ; flags = in.readUnsignedByte()) {
      boolean steers = (flags & Packer.STEERS) != 0;
      boolean points = (flags & Packer.POINTS) != 0;
      players.add(
          new Controls(
                  steering(steers),
                  steering(steers),
                  (flags & Packer.FIRE_HELD) != 0,
                  (flags & Packer.FIRE_PRESSED) != 0,
                  pointer(points),
                  pointer(points),
                  (flags & Packer.SPECIAL) != 0,
                  (flags & Packer.FOCUS) != 0)
              .rounded());
      if ((flags & Packer.ANOTHER_PLAYER) == 0) {
        return new Entry.Tick(players);
      }
      Snapshot.check(players.size() < MOST_PLAYERS, "players");
    }
  }

  private double steering(boolean present) throws IOException {
    return present ? (double) in.readByte() / Controls.STEERING_STEPS : 0;
  }

  private double pointer(boolean present) throws IOException {
    return present ? (double) in.readShort() / Controls.POINTER_STEPS : 0;
  }

  private Value value(int depth) throws IOException {
    Snapshot.check(depth <= DEEPEST, "depth");
    return switch (in.readUnsignedByte()) {
      case Packer.WHOLE -> new Value.Whole(in.readLong());
      case Packer.DECIMAL -> new Value.Decimal(in.readDouble());
      case Packer.FLAG -> new Value.Flag(in.readBoolean());
      case Packer.WORDS -> new Value.Words(text());
      case Packer.ITEMS -> {
        List<Value> items = new ArrayList<>();
        for (int left = count(); left > 0; left--) {
          items.add(value(depth + 1));
        }
        yield new Value.Items(items);
      }
      case Packer.SNAPSHOT -> {
        Snapshot.Builder part = Snapshot.builder();
        for (int left = count(); left > 0; left--) {
          part.put(in.readUTF(), value(depth + 1));
        }
        yield part.build();
      }
      default -> throw new BadInput("a value is of no known kind");
    };
  }

  private String text() throws IOException {
    return new String(in.readNBytes(Math.max(0, in.readInt())), StandardCharsets.UTF_8);
  }

  private int count() throws IOException {
    int count = in.readInt();
    if (count < 0 || count > valuesLeft) {
      throw new BadInput("a part of it is over the limit of " + MOST_VALUES + " values");
    }
    valuesLeft -= count;
    return count;
  }
}
