package tricade.app;

import static org.assertj.core.api.Assertions.assertThat;
import static tricade.language.Messages.tr;
import static tricade.language.Messages.trn;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import tricade.blaster.stage.StageType;
import tricade.bricks.level.Level;
import tricade.bricks.level.lbreakout.SetReader;
import tricade.bricks.level.text.LevelReader;
import tricade.bricks.level.text.LevelType;
import tricade.bricks.level.text.LevelWriter;
import tricade.console.Interpreter;
import tricade.console.LineEditor;
import tricade.content.PackIndex;
import tricade.content.Parsed;
import tricade.core.BadInput;
import tricade.core.Command;
import tricade.core.Difficulty;
import tricade.core.Snapshot;
import tricade.core.Text;
import tricade.gfx.Frame;
import tricade.gfx.PixelFont;
import tricade.input.KeyNames;
import tricade.invaders.waves.PlanetType;
import tricade.language.Message;
import tricade.language.Messages;
import tricade.language.Translation;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.play.console.SessionCommands;
import tricade.play.log.Entry;
import tricade.play.log.Segment;
import tricade.play.log.Unpacker;
import tricade.play.replay.Replay;
import tricade.play.replay.ReplayPlayer;
import tricade.play.run.RunPainter;
import tricade.play.run.SavedRun;
import tricade.play.run.Session;
import tricade.play.run.Standing;
import tricade.store.Scores;
import tricade.store.SettingsFile;
import tricade.store.language.PoFile;
import tricade.testing.Shooters;
import tricade.testing.TestGames;

/** Every parser of ours, as a target for Jazzer: any input gives a result or a clear error. */
public enum Parsers {
  LEVEL,
  STAGE,
  WAVES,
  PACK,
  SET,
  CONSOLE,
  SETTINGS,
  SCORES,
  PO,
  SAVED_GAME,
  REPLAY,
  /** What a replay holds compressed, which random changes to the file would never reach. */
  SEGMENT;

  /** Jazzer instruments classes as they load, which would count against the first input's time. */
  public static void fuzzerInitialize() {
    fuzzerTestOneInput(new byte[0]);
  }

  /** Jazzer's way in. */
  public static void fuzzerTestOneInput(byte[] input) {
    valueOf(System.getProperty("parser").toUpperCase(Locale.ROOT)).feed(input);
  }

  void feed(byte[] input) {
    try {
      switch (this) {
        case LEVEL -> use(LevelReader.read("fuzz", input));
        case STAGE ->
            Shooters.exercise(StageType.STAGES.reader(Map.of()).read("a.stage", input), 1, 2);
        case WAVES ->
            Shooters.exercise(PlanetType.WORLDS.reader(Map.of()).read("a.waves", input), 1, 2);
        case PACK ->
            PackIndex.read(input, new ArrayList<>()).arrange(List.of("a.level", "2.level"));
        case SET ->
            SetReader.read(LevelType.LEVELS, "fuzz", input).parsedLevels().forEach(Parsers::use);
        case CONSOLE -> interpret(Text.decode(input));
        case SETTINGS ->
            SettingsFile.FORMAT
                .parse(input)
                .withinRange()
                .bindings
                .values()
                .forEach(
                    keys -> keys.forEach(key -> KeyNames.parse(key).ifPresent(KeyNames::label)));
        case SCORES ->
            Scores.FORMAT
                .parse(input)
                .runs()
                .forEach(run -> PixelFont.fit(run.name() + run.board().pack(), 100));
        case PO -> translate(new PoFile(Text.decode(input)));
        case REPLAY -> watch(Replay.parse(withChecksum(input)));
        case SEGMENT -> watch(replayOf(input));
        case SAVED_GAME -> playOn(SavedRun.format(TestGames.named("bricks")).parse(input));
      }
    } catch (BadInput e) {
      assertThat(e.getMessage()).isNotBlank();
    }
  }

  private static void use(Parsed<Level> parsed) {
    parsed.findings();
    Level level = parsed.levelOrThrow();
    Level again = LevelReader.read("again", LevelWriter.withComments(level)).level();
    if (again == null || !LevelWriter.canonical(again).equals(LevelWriter.canonical(level))) {
      throw new AssertionError("what was read does not survive being saved");
    }
  }

  private static void translate(PoFile file) {
    Messages.use(
        new Translation() {
          @Override
          public Locale locale() {
            return Locale.ROOT;
          }

          @Override
          public String find(Message message) {
            return file.find(message);
          }
        });
    try {
      assertThat(tr("cannot read %s", "a")).hasSizeLessThan(1 << 24);
      IntStream.of(0, 1, 2, 5, 112)
          .forEach(
              count -> assertThat(trn("%d level", "%d levels", count)).hasSizeLessThan(1 << 24));
    } finally {
      Messages.use(Translation.english(Locale.US));
    }
  }

  /**
   * With no way to any file: commands that take one are left out, and scripts cannot call others.
   */
  private static void interpret(String script) {
    Game game = TestGames.named("bricks");
    Session session = new Session(game, game.demo(game.modes().get(0), 0).setup());
    List<Command> commands =
        SessionCommands.of(session).stream()
            .filter(command -> !command.arguments().matches(".*(FILE|PATH)"))
            .toList();
    Interpreter interpreter = new Interpreter(() -> commands, file -> "status", line -> {});
    script.lines().forEach(line -> interpreter.addLine("", line));
    for (int tick = 0; tick < 60 && interpreter.advance(); tick++) {
      session.tickIdle();
    }
    LineEditor editor = new LineEditor(List.of());
    editor.insert(script);
    editor.complete(commands);
  }

  static byte[] withChecksum(byte[] file) {
    byte[] mended = Arrays.copyOf(file, Math.max(4, file.length));
    CRC32 sum = new CRC32();
    sum.update(mended, 0, mended.length - 4);
    return ByteBuffer.wrap(mended).putInt(mended.length - 4, (int) sum.getValue()).array();
  }

  static Replay replayOf(byte[] plainSegment) {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(packed)) {
      out.write(plainSegment);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Segment.Content content = Unpacker.unpack(packed.toByteArray());
    long ticks = content.entries().stream().filter(Entry.Tick.class::isInstance).count();
    Segment segment =
        new Segment(
            new Snapshot.Builder(Segment.ending(content.start()).outline())
                .put("ticks", ticks)
                .build(),
            packed.toByteArray());
    return new Replay(
        "blaster",
        Setup.of(1, "voyage", Difficulty.NORMAL),
        Standing.CHANGED_BY_CONSOLE,
        "",
        List.of(segment, Segment.ending(content.start())));
  }

  private static void watch(Replay replay) {
    ReplayPlayer playback = new ReplayPlayer(TestGames.ALL, replay);
    playback.seek(playback.length() / 2);
    IntStream.range(0, 60).forEach(tick -> playback.tick());
    RunPainter.draw(new Frame(), playback.session(), 0, false);
    playback.seek(playback.length());
  }

  private static void playOn(SavedRun saved) {
    Session session = Session.restore(TestGames.named(saved.game()), saved);
    session.letBotPlay(true);
    IntStream.range(0, 30).forEach(tick -> session.tickIdle());
    session.statusLine();
    session.world().objective();
    RunPainter.draw(new Frame(), session, 0, false);
  }
}
