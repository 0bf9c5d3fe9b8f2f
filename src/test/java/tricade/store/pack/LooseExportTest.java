package tricade.store.pack;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tricade.blaster.stage.StageType;
import tricade.bricks.level.text.LevelType;
import tricade.content.ContentType;
import tricade.content.Pack;
import tricade.store.Disk;
import tricade.store.Home;

class LooseExportTest {
  private static final List<ContentType<?>> TYPES = List.of(LevelType.LEVELS, StageType.STAGES);
  @TempDir Path folder;
  private Home mine;

  @BeforeEach
  void saveAStage() {
    mine = new Home(folder.resolve("mine"));
    Disk.write(
        mine.levels().resolve("a.stage"), "title Summer Isle\nauthor Zoe\nplace ocean\n1 scout\n");
  }

  @Test
  void oneLevelNamesThePack() {
    assertThat(received(named()).name()).isEqualTo("Summer Isle");
  }

  @Test
  void severalGoByTheirAuthorAndKeepTheirOrder() {
    Disk.write(mine.levels().resolve("b.stage"), "title Reef\nauthor Zoe\nplace ocean\n1 wasp\n");
    Disk.write(mine.levels().resolve("pack.txt"), "name: My levels\nb.stage\na.stage\n");
    Pack<?> pack = received(named());
    assertThat(pack.name()).isEqualTo("Levels by Zoe");
    assertThat(pack.parsedLevels().get(0).title()).isEqualTo("Reef");
  }

  @Test
  void thoseOfOtherGamesAndAuthorsCountToo() {
    Disk.write(mine.levels().resolve("b.level"), "author: Max\n[bricks]\nR");
    assertThat(received(named()).name()).isEqualTo("Shared levels");
  }

  @Test
  void aZipUnderTheOldNameIsStillImported() {
    assertThat(received(loose()).name()).isEqualTo("My levels 2");
  }

  private Library.Entry<?> loose() {
    return new Library<>(StageType.STAGES, mine).entry(Library.LOOSE_NAME).orElseThrow();
  }

  private Library.Entry<?> named() {
    return PackExport.namedForOthers(loose(), TYPES);
  }

  private Pack<?> received(Library.Entry<?> entry) {
    Path zip = folder.resolve(entry.pack().name() + ".zip");
    PackExport.export(entry, zip);
    return PackImport.install(zip, new Home(folder.resolve("friend")), TYPES).packs().get(0).pack();
  }
}
