package tricade.invaders.waves;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tricade.content.flight.LineReader;
import tricade.content.flight.LineWriter;
import tricade.content.flight.Setting;
import tricade.content.shooter.BossFormat;
import tricade.content.shooter.BossLines;
import tricade.content.shooter.Fight;
import tricade.content.shooter.FightFormat;

/** Reads and writes the lines under {@code [boss NAME]}. */
final class BossDesignFormat implements BossFormat<BossDesign> {
  private static final FightFormat<AttackPattern> FIGHT =
      new FightFormat<>(PatternFormat.ALL, PatternFormat::read, PatternFormat::write);
  private static final Setting<BossLook> LOOK = Setting.choice("look", BossLook.GLACIER);
  private static final Setting<Integer> STRENGTH = Setting.whole("strength", 1, 10_000, 40);
  private static final Setting<Integer> POINTS = Setting.whole("points", 0, 1_000_000, 3000);
  private static final Setting<BossDesign.Roaming> ROAMING =
      Setting.choice("movement", BossDesign.Roaming.SWAY);

  /** Any wider, and its outer pieces would be out of a ship's reach. */
  private static final Setting<Integer> WIDTH = Setting.whole("width", 0, 260, 190);

  private static final Setting<Double> SPEED = Setting.number("speed", 0.1, 10, 1);
  private static final Setting<Integer> PIECE =
      Setting.whole("the part's number", 1, BossLook.MOST_PIECES, 1);
  private static final Setting<Integer> PIECE_STRENGTH = Setting.whole("strength", 1, 10_000, 16);

  @Override
  public List<String> keywords() {
    return Stream.concat(Stream.of("note", "body", "move", "part"), FIGHT.keywords().stream())
        .toList();
  }

  @Override
  public Optional<BossDesign> read(BossLines boss) {
    Optional<BossDesign.Body> body =
        boss.required(
            "body",
            line -> new BossDesign.Body(line.word(LOOK), line.get(STRENGTH), line.get(POINTS)));
    BossDesign.Move move =
        boss.optional(
                "move",
                line ->
                    new BossDesign.Move(
                        line.wordOrUsual(ROAMING), line.get(WIDTH), line.get(SPEED)))
            .orElse(new BossDesign.Move(ROAMING.usual(), WIDTH.usual(), SPEED.usual()));
    int count = body.map(read -> read.look().pieces).orElse(BossLook.MOST_PIECES);
    List<Integer> pieces = new ArrayList<>(Collections.nCopies(count, 0));
    boss.all("part", BossLook.MOST_PIECES, line -> readPieces(line, count))
        .forEach(
            strengths -> strengths.forEach((number, strength) -> pieces.set(number - 1, strength)));
    String note = boss.note();
    Fight<AttackPattern> fight = FIGHT.read(boss);
    if (Collections.max(pieces) == 0 && boss.findings().errors() == 0) {
      FIGHT.warnOfPatternsThatNeedParts(boss);
    }
    return body.map(
        read -> new BossDesign(boss.name(), note, read, move, List.copyOf(pieces), fight));
  }

  @Override
  public List<String> write(BossDesign boss) {
    List<String> lines = new ArrayList<>(BossLines.noteLines(boss.note()));
    BossDesign.Body body = boss.body();
    lines.add(
        new LineWriter("body")
            .word(LOOK, body.look())
            .put(STRENGTH, body.strength())
            .put(POINTS, body.points())
            .toString());
    lines.add(
        new LineWriter("move")
            .word(ROAMING, boss.move().roaming())
            .put(WIDTH, boss.move().width())
            .put(SPEED, boss.move().speed())
            .toString());
    for (int strength : boss.pieces().stream().filter(hits -> hits > 0).distinct().toList()) {
      LineWriter line = new LineWriter("part");
      IntStream.range(0, boss.pieces().size())
          .filter(piece -> boss.pieces().get(piece) == strength)
          .forEach(piece -> line.word(PIECE, piece + 1));
      lines.add(line.put(PIECE_STRENGTH, strength).toString());
    }
    lines.addAll(FIGHT.write(boss.fight()));
    return lines;
  }

  /** The strength of each piece that the line names, by its number. */
  private static Map<Integer, Integer> readPieces(LineReader line, int count) {
    Map<Integer, Integer> strengths = new TreeMap<>();
    int strength = line.get(PIECE_STRENGTH);
    do {
      strengths.put(line.word(Setting.whole(PIECE.key(), 1, count, 1)), strength);
    } while (line.hasWord());
    return strengths;
  }
}
