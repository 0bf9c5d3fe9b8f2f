package tricade.editor.shell.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tricade.language.Messages.msg;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tricade.blaster.stage.Stage;
import tricade.blaster.stage.StageType;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.store.pack.PackFiles;

/** Drafts, moves, versions and properties, with a stage that depends on its pack. */
class EveryKindTest {
  private static final String STAGE =
      "# mine\ntitle Raid\nplace city\n3  scout 2 ours # first\nboss none\n";

  @TempDir Path folder;
  private Home home;
  private Path pack;
  private Path file;
  private final List<Document<?>> open = new ArrayList<>();
  private PackOperations operations;
  private Document<Stage> document;

  @BeforeEach
  void makePack() {
    home = new Home(folder);
    operations = new PackOperations(home, open::forEach);
    pack = operations.createPack("Ours", "Ann");
    file = pack.resolve("Raid.stage");
    Disk.write(pack.resolve("paths.txt"), "ours 100,-50 900,800");
    Disk.write(file, STAGE);
    document = Document.open(StageType.STAGES, file);
    open.add(document);
  }

  private void edit(int count) {
    document.change(
        msg("Count"),
        source -> source.withText(source.text().replaceFirst("scout \\d+", "scout " + count)));
  }

  private Document<?> recovered() {
    return new Drafts(home, notice -> {}).orphans().get(0).document();
  }

  @Test
  void savingWritesOnlyWhatWasChanged() {
    edit(9);
    document.saveTo(file, new Trash(home));
    assertThat(file).hasContent(STAGE.replace("scout 2", "scout 9"));
  }

  @Test
  void aMovedStageTakesItsPathAndItsAuthorAlongAndItsDraftFollows() {
    Drafts drafts = new Drafts(home, notice -> {});
    edit(9);
    drafts.keep(document);
    Path other = operations.createPack("Theirs", "Bo");
    operations.move(pack, List.of(file), other);
    drafts.keep(document);
    Stage moved = PackFiles.readLevel(StageType.STAGES, other.resolve("Raid.stage")).levelOrThrow();
    assertThat(moved.heading().author()).isEqualTo("Ann");
    assertThat(moved.definitions()).isEqualTo(document.level().definitions());
    assertThat(recovered().file()).contains(other.resolve("Raid.stage"));
    assertThat(recovered().level()).isEqualTo(document.level());
    assertThat(recovered().changedOnDisk()).isFalse();
  }

  @Test
  void aDraftKeepsItsFileThoughThatChangedAndItsPathThoughThePackLostIt() {
    edit(9);
    new Drafts(home, notice -> {}).keep(document);
    assertThat(recovered().source().text()).isEqualTo(document.source().text());
    Disk.delete(pack.resolve("paths.txt"));
    Disk.write(file, "3 wasp x=200");
    Document<?> recovered = recovered();
    assertThat(recovered.level()).isEqualTo(document.level());
    assertThat(recovered.file()).contains(file);
    assertThat(recovered.changedOnDisk()).isTrue();
  }

  @Test
  void unsavedEditsInTheTrashPlayWithoutTheirPack() {
    edit(9);
    Trash trash = new Trash(home);
    trash.keepUnsaved(document);
    assertThat(Kinds.read(trash.items().get(0).path()).level()).isEqualTo(document.level());
  }

  @Test
  void theLastVersionsAreKeptAndFollowARename() {
    Versions versions = new Versions(home);
    for (int count = 3; count < 8 + Versions.KEPT; count++) {
      assertThat(file.toFile().setLastModified(1000L * count)).isTrue();
      versions.keep(StageType.STAGES, file);
      edit(count);
      document.saveTo(file, new Trash(home));
    }
    operations.rename(pack, file, "Harbour");
    assertThat(versions.of(StageType.STAGES, pack.resolve("Harbour.stage")))
        .hasSize(Versions.KEPT)
        .first()
        .extracting(
            version -> version.source().level().formations().findFirst().orElseThrow().count())
        .isEqualTo(6 + Versions.KEPT);
  }

  @Test
  void aFileFollowsItsLevelsNameOnlyIfItWasNamedAfterIt() {
    document.change(msg("Name"), source -> source.withName("Harbour"));
    document.saveTo(file, new Trash(home));
    operations.followName(file, "Raid");
    assertThat(document.file()).contains(pack.resolve("Harbour.stage"));
    Path numbered = pack.resolve("01.stage");
    Disk.write(numbered, STAGE);
    operations.rename(pack, numbered, "Dock");
    assertThat(Kinds.read(numbered).title()).isEqualTo("Dock");
  }

  @Test
  void propertiesAreSetOnSeveralLevelsOrNoneAndKeepUnsavedEdits() {
    Path second = pack.resolve("b.stage");
    Disk.write(second, STAGE);
    edit(9);
    assertThatThrownBy(
            () -> operations.setProperties(pack, List.of(file, second), Map.of("rank", "9")))
        .hasMessageContaining("rank");
    operations.setProperties(pack, List.of(file, second), Map.of("rank", "4"));
    assertThat(document.source().text()).contains("rank 4", "scout 9");
    assertThat(second).content().contains("rank 4");
    operations.undo();
    assertThat(second).hasContent(STAGE);
  }

  @Test
  void aRepeatedLineIsADifference() {
    LevelSource<Stage> before = document.source();
    assertThat(before.withText(STAGE + "3  scout 2 ours # first\n").comparedWith(before).english())
        .startsWith("has '3");
  }
}
