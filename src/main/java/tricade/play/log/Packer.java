package tricade.play.log;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.zip.DeflaterOutputStream;
import tricade.core.Controls;
import tricade.core.Snapshot;
import tricade.core.Value;

/**
 * Writes values and log entries as compressed bytes, which {@link Unpacker} reads. docs/replays.md
 * gives the format.
 */
public final class Packer {
  static final int WHOLE = 0;
  static final int DECIMAL = 1;
  static final int FLAG = 2;
  static final int WORDS = 3;
  static final int ITEMS = 4;
  static final int SNAPSHOT = 5;

  /** The bits of the byte that begins each player's tick. */
  static final int STEERS = 1;

  static final int POINTS = 2;
  static final int FIRE_HELD = 4;
  static final int FIRE_PRESSED = 8;
  static final int SPECIAL = 16;
  static final int ANOTHER_PLAYER = 32;
  static final int FOCUS = 64;

  /** In place of that byte, for a command. */
  static final int ORDER = 128;

  private Packer() {}

  public static byte[] pack(Snapshot snapshot, List<Entry> entries) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(bytes)))) {
      write(out, snapshot);
      out.writeInt(entries.size());
      for (Entry entry : entries) {
        if (entry instanceof Entry.Tick tick) {
          write(out, tick.players());
        } else if (entry instanceof Entry.Order order) {
          out.write(ORDER);
          write(out, Value.Items.of(order.words(), Value.Words::new));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private static void write(DataOutputStream out, List<Controls> players) throws IOException {
    for (int player = 0; player < players.size(); player++) {
      Controls controls = players.get(player);
      boolean steers = controls.x() != 0 || controls.y() != 0;
      boolean points = controls.pointerTravel() != 0;
      out.write(
          (steers ? STEERS : 0)
              | (points ? POINTS : 0)
              | (controls.fireHeld() ? FIRE_HELD : 0)
              | (controls.firePressed() ? FIRE_PRESSED : 0)
              | (controls.focus() ? FOCUS : 0)
              | (controls.special() ? SPECIAL : 0)
              | (player + 1 < players.size() ? ANOTHER_PLAYER : 0));
      if (steers) {
        out.writeByte((int) (controls.x() * Controls.STEERING_STEPS));
        out.writeByte((int) (controls.y() * Controls.STEERING_STEPS));
      }
      if (points) {
        out.writeShort((int) (controls.pointerX() * Controls.POINTER_STEPS));
        out.writeShort((int) (controls.pointerTravel() * Controls.POINTER_STEPS));
      }
    }
  }

  private static void write(DataOutputStream out, Value value) throws IOException {
    if (value instanceof Value.Whole whole) {
      out.write(WHOLE);
      out.writeLong(whole.value());
    } else if (value instanceof Value.Decimal decimal) {
      out.write(DECIMAL);
      out.writeDouble(decimal.value());
    } else if (value instanceof Value.Flag flag) {
      out.write(FLAG);
      out.writeBoolean(flag.value());
    } else if (value instanceof Value.Words words) {
      byte[] text = words.value().getBytes(StandardCharsets.UTF_8);
      out.write(WORDS);
      out.writeInt(text.length);
      out.write(text);
    } else if (value instanceof Value.Items items) {
      out.write(ITEMS);
      out.writeInt(items.values().size());
      for (Value item : items.values()) {
        write(out, item);
      }
    } else if (value instanceof Snapshot snapshot) {
      out.write(SNAPSHOT);
      out.writeInt(snapshot.values().size());
      for (Map.Entry<String, Value> pair : snapshot.values().entrySet()) {
        out.writeUTF(pair.getKey());
        write(out, pair.getValue());
      }
    }
  }
}
