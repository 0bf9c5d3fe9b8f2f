package tricade.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static tricade.language.Messages.msg;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.content.ContentType;
import tricade.content.Pack;
import tricade.core.Difficulty;
import tricade.core.Platform;
import tricade.language.Message;
import tricade.play.Game;
import tricade.store.pack.Library;
import tricade.store.pack.PackFiles;
import tricade.store.pack.PackImport;
import tricade.store.pack.ShippedPacks;
import tricade.testing.OnPlatform;
import tricade.testing.TestGames;

class StoreTest {
  private static final Board BOARD = new Board("bricks", "arcade", "", Difficulty.NORMAL);

  @TempDir Path folder;
  private final List<String> notices = new ArrayList<>();

  private Home home() {
    return new Home(folder.resolve("my home"));
  }

  private Scores scores() {
    return new Scores(home(), new WriteQueue(Runnable::run, notices::add), notices::add, true);
  }

  private static Score score(String name, int points) {
    return new Score(BOARD, name, points, 1, false, "2026-01-01");
  }

  @Test
  void everyRunIsKeptAndTheLatestIsRanked() {
    Scores scores = scores();
    IntStream.range(0, 12).forEach(i -> scores.record(score("P" + i, 10 + i)));
    scores.record(score("<b>Ж\"", 10));
    assertThat(scores().ranking(BOARD)).hasSize(13).first().isEqualTo(score("P11", 21));
    assertThat(scores().latest(BOARD)).contains(new Scores.Ranked(13, score("<b>Ж\"", 10)));
    assertThat(scores().ranking(new Board("bricks", "arcade", "Other", Difficulty.NORMAL)))
        .isEmpty();
  }

  @Test
  void twoRunningCopiesKeepEachOthersScores() {
    Scores one = scores();
    Scores other = scores();
    one.record(score("A", 1));
    other.record(score("B", 2));
    one.record(score("C", 3));
    assertThat(scores().ranking(BOARD)).extracting(Score::name).containsExactly("C", "B", "A");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "{\"format\": 1, \"runs\": [{\"na",
        "\0\1\2",
        "[]",
        "{\"format\": 1, \"runs\": [null]}",
        "{\"format\": 1}",
        "{\"format\": 0, \"runs\": []}",
        "{\"format\": 1.5, \"runs\": []}",
        "{\"format\": 4294967297, \"runs\": []}"
      })
  void aDamagedScoreFileIsKeptAsideAndThePlayerIsTold(String content) {
    Disk.write(home().file("scores.json"), content);
    scores().record(score("A", 1));
    assertThat(home().file("scores.json.damaged")).hasBinaryContent(content.getBytes(UTF_8));
    assertThat(notices)
        .singleElement()
        .asString()
        .contains("scores.json is", "kept as scores.json.damaged");
    assertThat(scores().ranking(BOARD)).hasSize(1);
  }

  @Test
  void aFileOfALaterReleaseStaysWhereItIsAndIsNotWrittenOver() {
    String later = "{\"format\": 99, \"boards\": []}";
    Disk.write(home().file("scores.json"), later);
    Scores scores = scores();
    scores.record(score("A", 1));
    assertThat(scores.saveNow()).isFalse();
    assertThat(scores.ranking(BOARD)).hasSize(1);
    assertThat(home().file("scores.json")).hasContent(later);
    assertThat(notices)
        .hasSize(2)
        .allMatch(notice -> notice.contains("scores.json is from a newer Tricade"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aWriteThatFailsInAnyWayIsSaidLoggedAndTriedAgain(boolean byError) {
    List<Throwable> logged = new CopyOnWriteArrayList<>();
    ExecutorService writer =
        Executors.newSingleThreadExecutor(
            task -> {
              Thread thread = new Thread(task);
              thread.setUncaughtExceptionHandler((failed, failure) -> logged.add(failure));
              return thread;
            });
    WriteQueue writes = new WriteQueue(writer, notices::add);
    Path file = folder.resolve("run.json");
    AtomicInteger attempts = new AtomicInteger();
    writes.submit(
        file,
        msg("Your run could not be saved"),
        () -> {
          if (attempts.incrementAndGet() > 2) {
            Disk.write(file, "saved");
          } else if (byError) {
            throw new OutOfMemoryError("no room");
          } else {
            throw new IllegalStateException("no room");
          }
        });
    assertThat(writes.flush())
        .map(Message::english)
        .singleElement()
        .asString()
        .contains("Your run could not be saved", "no room");
    assertThat(writes.hasFailed(file)).isTrue();
    assertThat(writes.flush()).isEmpty();
    assertThat(file).hasContent("saved");
    assertThat(notices).hasSize(1);
    assertThat(logged).hasSize(1);
    writer.shutdown();
  }

  @Test
  void aScoreThatCannotBeWrittenIsKeptForTheNextTry() {
    Disk.write(home().folder(), "a file where the folder should be");
    Scores scores = scores();
    scores.record(score("A", 1));
    assertThat(notices)
        .singleElement()
        .asString()
        .startsWith("Your score could not be saved: cannot write");
    Disk.delete(home().folder());
    scores.record(score("B", 2));
    assertThat(scores().ranking(BOARD)).hasSize(2);
  }

  @Test
  void aPackFollowsItsIndexAndThenItsNames() {
    List.of("10", "2", "Boss", "a")
        .forEach(name -> Disk.write(folder.resolve(name + ".level"), "[bricks]\nR"));
    assertThat(PackFiles.read(LevelType.LEVELS, folder).levels())
        .extracting(Level::name)
        .containsExactly("2", "10", "a", "Boss");
    Disk.write(folder.resolve("pack.txt"), "Name = Mine\r\nauthor: Me\r\nboss\r\ngone.level");
    Pack<Level> pack = PackFiles.read(LevelType.LEVELS, folder);
    assertThat(pack.name()).isEqualTo("Mine");
    assertThat(pack.levels()).extracting(Level::name).containsExactly("Boss", "2", "10", "a");
    assertThat(pack.problems().get(0).problems())
        .singleElement()
        .matches(problem -> problem.cause().contains("gone.level"));
  }

  @Test
  void theLibraryFlagsBadFilesAmongGoodOnesAndSeesChanges() {
    Disk.write(home().levels().resolve("good.level"), "[bricks]\nR");
    Disk.write(home().levels().resolve("bad.level"), "junk");
    Library<Level> library = new Library<>(LevelType.LEVELS, home());
    assertThat(library.find("My levels").errors()).hasSize(1);
    assertThat(library.find("GOOD").levels().get(0).layout().brickCount()).isEqualTo(1);
    Disk.write(home().levels().resolve("good.level"), "[bricks]\nRR");
    assertThat(library.find("good").levels().get(0).layout().brickCount()).isEqualTo(2);
    assertThat(home().levels().resolve("bad.level")).hasContent("junk");
  }

  @Test
  void everyLevelFileInTheRepositoryShips() {
    List<ContentType<?>> types = Game.contentTypes(TestGames.ALL);
    List<Pack<?>> folders =
        Disk.list(Path.of("levels")).stream()
            .filter(name -> !name.equals("packs.txt"))
            .flatMap(name -> PackFiles.readAny(types, Path.of("levels", name)).stream())
            .toList();

    assertThat(
            types.stream()
                .flatMap(type -> ShippedPacks.all(type).stream())
                .<Object>map(Pack::levels))
        .containsExactlyInAnyOrderElementsOf(folders.stream().map(Pack::levels).toList());
  }

  @Test
  void onWindowsARenameIsTriedAgainWhileTheFileIsHeld() throws IOException {
    try (OnPlatform on = new OnPlatform(Platform.WINDOWS)) {
      AtomicInteger attempts = new AtomicInteger();
      Disk.patiently(
          () -> {
            if (attempts.incrementAndGet() < 3) {
              throw new AccessDeniedException("held");
            }
            return Path.of("moved");
          });
      assertThat(attempts).as(on.toString()).hasValue(3);
    }
  }

  @Test
  void aRenameMayChangeOnlyLetterCase(@TempDir Path own) {
    Disk.write(own.resolve("wall.level"), "text");
    Disk.move(own.resolve("wall.level"), own.resolve("Wall.level"));
    assertThat(Disk.list(own)).containsExactly("Wall.level");
  }

  @Test
  void aPackImportedAgainIsShownWithANumber() {
    Path source = folder.resolve("sent");
    Disk.write(source.resolve("pack.txt"), "name: Caves\nauthor: Ada\nb.level\na.level");
    List.of("a", "b").forEach(name -> Disk.write(source.resolve(name + ".level"), "[bricks]\nR"));
    List<Pack<Level>> packs =
        IntStream.range(0, 3)
            .mapToObj(
                time ->
                    PackImport.install(source, home(), List.of(LevelType.LEVELS))
                        .packs()
                        .get(0)
                        .path())
            .map(path -> PackFiles.read(LevelType.LEVELS, path))
            .toList();
    assertThat(packs).extracting(Pack::name).containsExactly("Caves", "Caves 2", "Caves 3");
    assertThat(packs.get(2).author()).isEqualTo("Ada");
    assertThat(packs.get(2).levels()).extracting(Level::name).containsExactly("b", "a");
  }

  @Test
  void anEmptyPackKeepsItsNameAndAuthor() {
    Disk.write(folder.resolve("pack.txt"), "name: Caves: two\nauthor: Ada");
    assertThat(PackFiles.read(LevelType.LEVELS, folder))
        .extracting(Pack::name, Pack::author)
        .containsExactly("Caves: two", "Ada");
  }
}
