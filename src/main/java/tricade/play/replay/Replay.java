package tricade.play.replay;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;
import tricade.core.BadInput;
import tricade.core.Snapshot;
import tricade.core.Text;
import tricade.play.Setup;
import tricade.play.log.Mark;
import tricade.play.log.Packer;
import tricade.play.log.Segment;
import tricade.play.log.Unpacker;
import tricade.play.run.Session;
import tricade.play.run.Standing;
import tricade.store.Disk;

/**
 * A run to watch, as one file that holds all it needs; docs/replays.md gives the format.
 *
 * @param result its last status line
 * @param segments the last has no ticks, and holds how the run ended
 */
public record Replay(
    String game,
    Setup setup,
    Standing standing,
    String result,
    List<Segment> segments,
    Credit credit) {
  /**
   * Whose run it is, and whose it answers.
   *
   * @param player empty if that is not known
   * @param raced the name and score of the replay that it raced, if it did
   */
  public record Credit(String player, Optional<Raced> raced) {
    public static final Credit NONE = new Credit("", Optional.empty());

    private void save(Snapshot.Builder header) {
      header
          .put("player", player)
          .putIfPresent(
              "raced",
              raced.orElse(null),
              other ->
                  Snapshot.builder()
                      .put("player", other.player())
                      .put("score", other.score())
                      .build());
    }

    private static Credit restore(Snapshot header) {
      return new Credit(
          header.has("player") ? Text.oneLine(header.text("player")) : "",
          header.has("raced")
              ? Optional.of(header.part("raced"))
                  .map(other -> new Raced(Text.oneLine(other.text("player")), other.count("score")))
              : Optional.empty());
    }
  }

  /** The other side of a race. */
  public record Raced(String player, int score) {}

  public static final String ENDING = ".replay";
  private static final int MOST_BYTES = 32 << 20;
  private static final int VERSION = 2;
  private static final String MAGIC = "Tricade replay\n";

  /** One that names nobody. */
  public Replay(
      String game, Setup setup, Standing standing, String result, List<Segment> segments) {
    this(game, setup, standing, result, segments, Credit.NONE);
  }

  /** The run so far, without its start if the whole would be over a limit. */
  public static Replay of(Session session) {
    List<Segment> segments =
        new ArrayList<>(ReplayLimits.latestThatFit(session.log().segments(), session.standing()));
    segments.add(Segment.ending(session.world().snapshot()));
    return new Replay(
        session.game().id(),
        session.setup(),
        session.standing(),
        session.statusLine().replace("state=paused", "state=playing"),
        List.copyOf(segments));
  }

  public Replay by(String player) {
    return credited(new Credit(player, credit.raced()));
  }

  public Replay credited(Credit newCredit) {
    return new Replay(game, setup, standing, result, segments, newCredit);
  }

  /** By its name, or else by how it begins. */
  public static boolean isReplay(Path file) {
    return Text.folded(Disk.name(file)).endsWith(ENDING)
        || (Files.isRegularFile(file) && beginsRight(Disk.read(file, MAGIC.length())));
  }

  public static Replay read(Path file) {
    byte[] bytes = Disk.read(file, MOST_BYTES);
    try {
      return parse(bytes);
    } catch (BadReplay e) {
      throw e.of(file);
    }
  }

  /** Throws a {@link BadReplay} if it is none, is damaged or is over a limit. */
  public static Replay parse(byte[] bytes) {
    Replay replay = unpack(bytes);
    ReplayLimits.check(replay.segments());
    return replay;
  }

  private static Replay unpack(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    if (!beginsRight(bytes)) {
      throw BadReplay.notAReplay();
    } else if (bytes.length > MOST_BYTES) {
      throw BadReplay.tooLarge(MOST_BYTES);
    } else if (bytes.length >= MAGIC.length() + 2 * Integer.BYTES
        && in.getInt(MAGIC.length()) > VERSION) {
      throw BadReplay.newer();
    } else if (bytes.length < MAGIC.length() + 2 * Integer.BYTES
        || in.getInt(bytes.length - Integer.BYTES)
            != checksum(bytes, bytes.length - Integer.BYTES)) {
      throw BadReplay.wrongChecksum();
    }
    try {
      in.position(MAGIC.length()).limit(bytes.length - Integer.BYTES);
      Snapshot.check(in.getInt() >= 1, "version");
      Snapshot header = Unpacker.unpackHeader(block(in)).start();
      List<Segment> segments = header.list("segments", outline -> new Segment(outline, block(in)));
      Snapshot.check(
          !in.hasRemaining()
              && !segments.isEmpty()
              && segments.get(segments.size() - 1).ticks() == 0,
          "segments");
      return new Replay(
          header.text("game"),
          Setup.restore(header.part("setup")),
          Standing.restore(header),
          Text.oneLine(header.text("result")),
          segments,
          Credit.restore(header));
    } catch (BadInput e) {
      throw BadReplay.damaged(e);
    }
  }

  public byte[] bytes() {
    Snapshot.Builder header = Snapshot.builder().put("game", game).put("setup", setup.snapshot());
    standing.save(header);
    credit.save(header);
    header.put("result", result).putAll("segments", segments, Segment::outline);
    List<byte[]> blocks = new ArrayList<>();
    blocks.add(Packer.pack(header.build(), List.of()));
    segments.forEach(segment -> blocks.add(segment.packed()));
    ByteBuffer out =
        ByteBuffer.allocate(
                MAGIC.length()
                    + 2 * Integer.BYTES
                    + blocks.stream().mapToInt(block -> Integer.BYTES + block.length).sum())
            .put(MAGIC.getBytes(StandardCharsets.US_ASCII))
            .putInt(VERSION);
    blocks.forEach(block -> out.putInt(block.length).put(block));
    return out.putInt(checksum(out.array(), out.position())).array();
  }

  public int ticks() {
    return segments.stream().mapToInt(Segment::ticks).sum();
  }

  /** With ticks counted from the start of the replay. */
  public List<Mark> marks() {
    List<Mark> marks = new ArrayList<>();
    int start = 0;
    for (Segment segment : segments) {
      for (Mark mark : segment.marks()) {
        marks.add(new Mark(start + mark.tick(), mark.kind()));
      }
      start += segment.ticks();
    }
    return marks;
  }

  private static boolean beginsRight(byte[] bytes) {
    return new String(bytes, 0, Math.min(bytes.length, MAGIC.length()), StandardCharsets.US_ASCII)
        .equals(MAGIC);
  }

  private static byte[] block(ByteBuffer in) {
    int length = in.remaining() < Integer.BYTES ? -1 : in.getInt();
    Snapshot.check(length >= 0 && length <= in.remaining(), "length");
    byte[] block = new byte[length];
    in.get(block);
    return block;
  }

  private static int checksum(byte[] bytes, int length) {
    CRC32 sum = new CRC32();
    sum.update(bytes, 0, length);
    return (int) sum.getValue();
  }
}
