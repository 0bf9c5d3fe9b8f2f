package tricade.blaster.stage;

import static tricade.language.Messages.msg;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tricade.content.flight.LineReader;
import tricade.content.flight.LineWriter;
import tricade.content.flight.Setting;
import tricade.content.flight.Side;
import tricade.content.shooter.BossFormat;
import tricade.content.shooter.BossLines;
import tricade.content.shooter.Difficulties;
import tricade.content.shooter.Fight;
import tricade.content.shooter.FightFormat;
import tricade.content.shooter.Phased;
import tricade.core.BadInput;
import tricade.core.Ids;

/** Reads and writes the lines under {@code [boss NAME]}. */
final class BossDesignFormat implements BossFormat<BossDesign> {
  private static final int MOST_PARTS = 64;
  private static final int MOST_GUNS = 10;
  private static final int HIGHEST_PART = 30;
  private static final FightFormat<AttackPattern> FIGHT =
      new FightFormat<>(PatternFormat.ALL, PatternFormat::read, PatternFormat::write);
  private static final Setting<BossLook> LOOK = Setting.choice("look", BossLook.EXCAVATOR);
  private static final Setting<BossDesign.Role> ROLE = Setting.choice("role", BossDesign.Role.BOSS);
  private static final Setting<Integer> STRENGTH = Setting.whole("strength", 1, 100_000, 500);
  private static final Setting<Integer> POINTS = Setting.whole("points", 0, 1_000_000, 5000);
  private static final Setting<BossDesign.Roaming> ROAMING =
      Setting.choice("movement", BossDesign.Roaming.SWAY);
  private static final Setting<Integer> HOME_Y = Setting.whole("y", 80, 420, 170);
  private static final Setting<Integer> PART_X = Setting.whole("x", -400, 400, 0);
  private static final Setting<Integer> PART_Y = Setting.whole("y", -250, 250, 0);
  private static final Setting<Side> SIDE = Setting.choice("side", Side.LEFT);
  private static final Setting<Integer> PART_STRENGTH = Setting.whole("strength", 1, 10_000, 60);
  private static final Setting<Double> RELOAD = Setting.number("every", 0.3, 60, 2.5);

  private static final Setting<Integer> PAR = Setting.seconds("par", 1, 900, 90);
  private static final Setting<Boolean> SHIELDS = Setting.flag("shield");
  private static final int MOST_CHANGES = 50;

  @Override
  public List<String> keywords() {
    return Stream.concat(
            Stream.of("note", "body", "becomes", "move", "part", "guns"), FIGHT.keywords().stream())
        .toList();
  }

  @Override
  public Optional<BossDesign> read(BossLines boss) {
    if (Ids.all(EnemyKind.ALL).contains(boss.name())) {
      throw new BadInput(
          msg("%s is an enemy already; give the boss another name", BadInput.quote(boss.name())));
    }
    List<Phased<BossLook>> looks = new ArrayList<>();
    Optional<BossDesign.Body> body =
        boss.required(
            "body",
            line -> {
              looks.add(new Phased<>(0, line.word(LOOK)));
              return new BossDesign.Body(
                  line.get(ROLE), line.get(STRENGTH), line.get(POINTS), line.get(PAR));
            });
    looks.addAll(boss.all("becomes", MOST_CHANGES, line -> Phased.read(line.word(LOOK), line)));
    List<Phased<BossDesign.Move>> moves =
        Phased.ordered(
            boss.all(
                "move",
                MOST_CHANGES,
                line ->
                    Phased.read(
                        new BossDesign.Move(line.wordOrUsual(ROAMING), line.get(HOME_Y)), line)),
            new BossDesign.Move(ROAMING.usual(), HOME_Y.usual()));
    List<BossDesign.Part> parts =
        boss.all(
            "part",
            MOST_PARTS,
            line ->
                new BossDesign.Part(
                    line.get(PART_X),
                    line.get(PART_Y),
                    line.get(SIDE),
                    line.get(PART_STRENGTH),
                    line.get(Phased.PHASE) - 1,
                    line.get(SHIELDS)));
    List<Gun> guns = boss.all("guns", MOST_GUNS, BossDesignFormat::gun);
    String note = boss.note();
    Fight<AttackPattern> fight = FIGHT.read(boss);
    if (parts.isEmpty() && boss.findings().errors() == 0) {
      boss.warnOfEach("guns", "", msg("the boss has no parts, so this never acts"));
      FIGHT.warnOfPatternsThatNeedParts(boss);
    } else if (parts.stream()
        .anyMatch(
            part -> Phased.in(moves, part.phase()).value().homeY() + part.y() < HIGHEST_PART)) {
      boss.warnOfEach(
          "body",
          "",
          msg("a part of this boss is above the screen; raise its y, or the y of 'move'"));
    }
    return body.map(
        read ->
            new BossDesign(
                boss.name(),
                note,
                read,
                Phased.ordered(looks, LOOK.usual()),
                moves,
                parts,
                guns,
                fight));
  }

  @Override
  public List<String> write(BossDesign boss) {
    List<String> lines = new ArrayList<>(BossLines.noteLines(boss.note()));
    BossDesign.Body body = boss.body();
    lines.add(
        new LineWriter("body")
            .word(LOOK, boss.firstLook())
            .put(ROLE, body.role())
            .put(STRENGTH, body.strength())
            .put(POINTS, body.points())
            .put(PAR, body.par())
            .toString());
    boss.looks().stream()
        .skip(1)
        .forEach(look -> lines.add(look.write(new LineWriter("becomes").word(LOOK, look.value()))));
    boss.moves()
        .forEach(
            move ->
                lines.add(
                    move.write(
                        new LineWriter("move")
                            .word(ROAMING, move.value().roaming())
                            .put(HOME_Y, move.value().homeY()))));
    boss.parts()
        .forEach(
            part ->
                lines.add(
                    new LineWriter("part")
                        .put(PART_X, part.x())
                        .put(PART_Y, part.y())
                        .put(SIDE, part.side())
                        .put(PART_STRENGTH, part.strength())
                        .put(Phased.PHASE, part.phase() + 1)
                        .put(SHIELDS, part.shields())
                        .toString()));
    boss.guns()
        .forEach(
            gun ->
                lines.add(
                    "guns "
                        + PatternFormat.write(gun.pattern())
                            .put(RELOAD, gun.reload())
                            .put(Difficulties.ON, gun.on())));
    lines.addAll(FIGHT.write(boss.fight()));
    return lines;
  }

  private static Gun gun(LineReader line) {
    String word =
        Ids.find(
            line.word("pattern"),
            quoted -> msg("unknown pattern for guns %s", quoted),
            PatternFormat.OF_GUNS,
            each -> each);
    return new Gun(PatternFormat.read(word, line), line.get(RELOAD), line.get(Difficulties.ON));
  }
}
