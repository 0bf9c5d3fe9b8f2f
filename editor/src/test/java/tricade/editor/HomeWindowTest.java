package tricade.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.store.HomePaths;
import tricade.testing.Homes;
import tricade.testing.NeedsDisplay;

/** The editor's window on a home folder that was copied or is damaged. */
@NeedsDisplay
class HomeWindowTest extends EditorFixture {
  @Test
  void aCopiedHomeOpensItsOwnLevelsAndIsStoredWithoutItsPath() {
    Homes.install(2, folder, "/home/player/.tricade");
    Disk.deleteFolder(folder.resolve("drafts"));
    startFocused(null);
    Path level = folder.resolve("levels/Caves/Paddle Shop.level");
    assertThat(active().document().file()).contains(level);
    assertThat(window.files.recent()).containsExactly(level);
    assertThat(GuiActionRunner.execute(window::preferences))
        .returns(List.of("levels/Caves/Paddle Shop.level"), Preferences::recent)
        .returns("levels/Caves/Paddle Shop.level", layout -> layout.levels().get(0).file());
  }

  @ParameterizedTest
  @ValueSource(ints = {Integer.MIN_VALUE, Integer.MAX_VALUE})
  void impossiblePlacesAndPathsDoNotKeepTheOtherLevelsClosed(int number) {
    Path level = level("a.level", "[bricks]\nR");
    Preferences.Place place = new Preferences.Place(0, 0, number, number, false);
    List<String> files = List.of("a\0b", "levels", "levels/a.level");
    Preferences.format(new HomePaths(new Home(folder)))
        .write(
            folder.resolve("editor.json"),
            new Preferences(
                true,
                true,
                place,
                List.of(number, number),
                files.stream().map(file -> new Preferences.OpenLevel(file, place)).toList(),
                files));
    Stream.of("drafts", "trash").forEach(name -> Homes.write(folder.resolve(name), "in the way"));
    startFocused(null);
    assertThat(active().document().file()).contains(level);
    assertThat(window.getWidth()).isGreaterThanOrEqualTo(window.getMinimumSize().width);
    assertThat(active().getWidth()).isBetween(100, window.getWidth());
  }
}
