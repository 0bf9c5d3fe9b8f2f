package tricade.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.PixelFont;

class ButtonLayoutTest {
  private static final String LONG = "EINSTELLUNGEN ZURÜCKSETZEN";

  @Test
  void shortLabelsShareARowEqually() {
    assertThat(Button.row(new Box(10, 0, 296, 17), items("PLAY", "OPTIONS", "QUIT")))
        .extracting(Button::box)
        .containsExactly(new Box(10, 0, 96, 17), new Box(110, 0, 96, 17), new Box(210, 0, 96, 17));
  }

  @Test
  void aLongLabelTakesRoomFromItsNeighbours() {
    List<Button> row = Button.row(new Box(10, 0, 296, 17), items("PLAY", LONG, "QUIT"));

    assertThat(row).allMatch(ButtonLayoutTest::holdsItsLabel);
    assertThat(row.get(0).box().x()).isEqualTo(10);
    assertThat(row.get(2).box().right()).isEqualTo(306);
  }

  @Test
  void aCentredRowAndAColumnGrowAboutTheirMiddle() {
    List<Button> row = Button.centredRow(0, 60, items(LONG, LONG));
    List<Button> column = Button.column(Box.around(200, 50, 60, 17), 22, items("PLAY", LONG));

    assertThat(row).allMatch(ButtonLayoutTest::holdsItsLabel);
    assertThat(row.get(0).box().union(row.get(1).box()).centreX()).isEqualTo(Widgets.CENTRE);
    assertThat(column).allMatch(button -> holdsItsLabel(button) && button.box().centreX() == 200);
  }

  @Test
  void aRowNeverLeavesTheScreen() {
    assertThat(Button.centredRow(0, 60, items(LONG, LONG, LONG, LONG, LONG, LONG)))
        .allMatch(button -> button.box().x() >= 0 && button.box().right() <= Frame.WIDTH);
  }

  private static boolean holdsItsLabel(Button button) {
    return PixelFont.width(button.label()) + 4 <= button.box().width();
  }

  private static List<MenuItem> items(String... labels) {
    return Stream.of(labels).map(label -> new MenuItem(label, () -> {})).toList();
  }
}
