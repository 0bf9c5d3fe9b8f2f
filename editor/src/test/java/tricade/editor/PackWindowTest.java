package tricade.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JComboBox;
import javax.swing.JFileChooser;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.finder.JFileChooserFinder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.editor.shell.document.Kinds;
import tricade.editor.shell.document.Trash;
import tricade.play.GameLevels;
import tricade.play.achievement.Deed;
import tricade.shipped.ShippedTitles;
import tricade.store.pack.Library;
import tricade.store.pack.PackExport;
import tricade.store.pack.PackFiles;
import tricade.testing.Desktop;
import tricade.testing.NeedsDisplay;
import tricade.testing.PseudoLanguage;

@NeedsDisplay
class PackWindowTest extends EditorFixture {
  private Path caves;
  private Path other;

  @BeforeEach
  void writePacks() {
    level("one/pack.txt", "name: Caves");
    level("one/2.level", "name: Deep\n[bricks]\nW");
    caves = level("one/1.level", "name: Mouth\n[bricks]\nR").getParent();
    other = level("two/x.level", "[bricks]\nB");
  }

  private void assertInFront(String pack, String level) {
    robot.waitForIdle();
    frame.comboBox("packs").requireSelection(pack);
    assertThat(active().document().title()).isEqualTo(level);
    assertThat(window.packs.selectedLevels()).singleElement().matches(active()::shows);
  }

  private void saveAs(String name) {
    later(() -> window.files.saving().saveAs(active().document()));
    dialog().textBox("Name").setText(name);
    dialog().buttonWithText("Save").click();
  }

  @Test
  void aGamesButtonTurnsBackToThePackThatWasLeft() {
    startFocused(caves);
    frame.toggleButton("packs of Blaster").click();
    frame.toggleButton("packs of Bricks").click();
    assertInFront("Caves", "Mouth");
  }

  @Test
  void ownNamesStayAsTheyAreEvenIfAShippedLevelHasThem() {
    level("three/pack.txt", "name: Sampler");
    startFocused(level("three/1.level", "name: Beacon\n[bricks]\nR"));
    PseudoLanguage.during(
        () -> {
          assertThat(ShippedTitles.shown("Beacon")).isNotEqualTo("Beacon");
          assertThat(active().document().shownTitle()).isEqualTo("Beacon");
          assertThat(GameLevels.shownTitle(window.packs.rows().get(0))).isEqualTo("Beacon");
          assertThat(Kinds.packName(window.packs.entry().orElseThrow()).shown())
              .isEqualTo("Sampler");
        });
  }

  @Test
  void savingAndExportingAreReportedForAchievements() {
    startFocused(caves);
    later(() -> window.files.saving().save(active().document()));
    later(() -> window.sharing.export(".zip"));
    JFileChooser chooser = JFileChooserFinder.findFileChooser().using(robot).target();
    later(
        () -> {
          chooser.setSelectedFile(caves.resolveSibling("out.zip").toFile());
          chooser.approveSelection();
        });
    Desktop.await("it is exported", () -> host.deeds.size() == 2);
    assertThat(host.deeds)
        .containsExactly(new Deed(Deed.Kind.SAVED, "level"), Deed.of(Deed.Kind.EXPORTED));
  }

  @Test
  void deletingSeveralAsksAndTheListStaysWithTheEmptiedPack() {
    startFocused(other);
    later(() -> window.open(caves));
    frame.list("levels").clickItem(0);
    shortcut(KeyEvent.VK_A);
    robot.pressAndReleaseKeys(KeyEvent.VK_DELETE);
    assertThat(dialog().textBox("message").text()).startsWith("Delete these 2 levels?");
    dialog().buttonWithText("Cancel").click();
    assertThat(PackFiles.levelNames(LevelType.LEVELS, caves)).hasSize(2);
    frame.button("Delete level").click();
    dialog().buttonWithText("Delete").click();
    frame.comboBox("packs").requireSelection("Caves");
    frame.list("levels").requireItemCount(0);
    frame.button("Undo in pack").click();
    frame.comboBox("packs").requireSelection("Caves");
    frame.label("status").requireText("Undone: Delete 2 levels from 'Caves'.");
    frame.button("Redo in pack").click();
    frame.comboBox("packs").requireSelection("Caves");
    frame.list("levels").requireItemCount(0);
    assertThat(frame.label("status").text()).endsWith("is in the trash.");
  }

  @Test
  void deletingAnEditedLevelSaysSoAndTheTrashOffersTheEditsFirst() {
    startFocused(caves);
    use("", 1, 0, 2, 0);
    frame.button("Delete level").click();
    assertThat(dialog().textBox("message").text()).contains("Delete 'Mouth'?", "unsaved changes");
    dialog().buttonWithText("Delete").click();
    assertInFront("Caves", "Deep");
    later(window.packActions::browseTrash);
    String[] entries = dialog().list("trash").contents();
    assertThat(entries).hasSize(2);
    assertThat(entries[0]).startsWith("Unsaved edits: 'Mouth' from Caves");
    assertThat(entries[1]).startsWith("Deleted: 'Mouth' from Caves");
    dialog().buttonWithText("Restore").click();
    assertShows("RRR");
    frame.list("levels").requireSelection(0);
  }

  @Test
  void undoingAMoveShowsTheLevelInItsOldPack() {
    startFocused(caves);
    later(() -> window.packActions.sendToPack(true));
    // On a busy machine a click in the open list can be lost.
    JComboBox<?> target = dialog().comboBox("Pack").target();
    int row = List.of(dialog().comboBox("Pack").contents()).indexOf("two");
    GuiActionRunner.execute(() -> target.setSelectedIndex(row));
    dialog().buttonWithText("Move").click();
    assertInFront("two", "Mouth");
    frame.button("Undo in pack").click();
    assertInFront("Caves", "Mouth");
    frame.button("Redo in pack").click();
    assertInFront("two", "Mouth");
  }

  @Test
  void anImportIsUndoneFirstAndTheNextUndoShowsItsOwnPack() {
    startFocused(caves);
    frame.button("Move down").click();
    Path zip = folder.resolve("sent.zip");
    PackExport.export(
        new Library<>(LevelType.LEVELS, window.home).entry(caves.toString()).orElseThrow(), zip);
    later(() -> window.open(zip));
    assertInFront("Caves 2", "Deep");
    frame.button("Undo in pack").click();
    assertThat(folder.resolve("levels/sent")).doesNotExist();
    later(() -> window.open(other));
    frame.button("Undo in pack").click();
    assertInFront("Caves", "Mouth");
    frame.label("status").requireText("Undone: Reorder 'Caves'.");
  }

  @Test
  void newLevelsGoLastAndReplacingKeepsTheOldVersion() {
    startFocused(caves);
    saveAs("Zebra");
    awaitGrid();
    saveAs("Apple");
    awaitGrid();
    use("", 1, 0, 2, 0);
    saveAs("Apple");
    Desktop.await("the question", () -> dialog().title().equals("Replace?"));
    dialog().buttonWithText("Replace").click();
    awaitGrid();
    assertThat(PackFiles.read(LevelType.LEVELS, caves).levels())
        .extracting(Level::name)
        .containsExactly("Mouth", "Deep", "Zebra", "Apple");
    assertThat(new Trash(window.home).items())
        .singleElement()
        .matches(item -> item.origin().reason() == Trash.Reason.REPLACED);
  }
}
