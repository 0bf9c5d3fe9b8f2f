package tricade.editor.waves;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.ListSelectionModel;
import tricade.core.Ids;
import tricade.core.Numbers;
import tricade.editor.shell.widget.ActionFactory;
import tricade.editor.shell.widget.Sketch;
import tricade.editor.shooter.PlayFigures;
import tricade.gfx.Palette;
import tricade.invaders.waves.Group;
import tricade.invaders.waves.Planet;
import tricade.invaders.waves.Wave;

/**
 * The storyboard: a card for each step of each wave, with its groups from above and what a bot met
 * in it.
 */
final class StepCards extends JList<Storyboard.Place> {
  static final int CARD_HEIGHT = 104;

  private static final int CARD_WIDTH = 118;
  private static final int HEAD = 17;
  private static final int PICTURE = 66;

  private final WorldPage page;

  StepCards(WorldPage page) {
    this.page = page;
    setName("storyboard");
    ActionFactory.leaveClipboardKeysToMenus(this);
    setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    setLayoutOrientation(HORIZONTAL_WRAP);
    setVisibleRowCount(1);
    setFixedCellWidth(CARD_WIDTH);
    setFixedCellHeight(CARD_HEIGHT);
    JLabel card = new JLabel();
    setCellRenderer(
        (list, place, index, selected, focused) -> {
          card.setIcon(
              Sketch.icon(CARD_WIDTH, CARD_HEIGHT, g -> paintCard(g, place, index, selected)));
          return card;
        });
  }

  private void paintCard(Graphics2D g, Storyboard.Place place, int index, boolean selected) {
    Planet planet = page.script().level();
    Wave wave = planet.waves().get(place.wave());
    int left = place.step() == 0 ? 4 : 0;
    g.setFont(getFont().deriveFont(10.5f));
    g.setColor(new Color(wave.hasBoss() ? 0xB83838 : place.wave() % 2 == 0 ? 0x3868B0 : 0x2E7878));
    g.fillRect(left, 2, CARD_WIDTH, HEAD - 2);
    g.setColor(Color.WHITE);
    g.drawString(
        place.step() > 0
            ? wave.bonusSets().contains(place.step()) ? "then a bonus" : "then"
            : (place.wave() + 1)
                + ". "
                + wave.boss().map(Ids::label).orElse(wave.name().isEmpty() ? "Wave" : wave.name()),
        left + 4,
        HEAD - 4);
    Rectangle picture = new Rectangle(4, HEAD + 2, CARD_WIDTH - 6, PICTURE);
    g.setColor(new Color(Palette.NIGHT));
    g.fill(picture);
    planet
        .bossOf(wave)
        .ifPresent(
            boss ->
                Sketch.fitted(
                    g,
                    page.images.of(boss),
                    picture.getCenterX(),
                    picture.getCenterY(),
                    picture.width,
                    picture.height));
    List<Group> groups = wave.hasBoss() ? List.of() : wave.sets().get(place.step());
    for (Group group : groups) {
      IntStream.range(0, group.count())
          .mapToObj(member -> group.place(member, 0))
          .forEach(
              at ->
                  Sketch.fitted(
                      g,
                      page.images.of(group.kind()),
                      picture.x + (at.x() - 100) * picture.width / 1080,
                      picture.y + 4 + at.y() * PICTURE / 620,
                      15,
                      15));
    }
    if (selected) {
      Sketch.outline(g, picture, Sketch.SELECTED, new BasicStroke(2));
    }
    PlayFigures.Crowd crowd = page.figures().crowds().get(index);
    g.setColor(getForeground());
    g.drawString(
        crowd != null
            ? String.format(Locale.ROOT, "%.0f aliens, %.1f shots", crowd.enemies(), crowd.shots())
            : wave.hasBoss()
                ? "Boss"
                : Numbers.count(groups.stream().mapToInt(Group::count).sum(), "alien"),
        5,
        CARD_HEIGHT - 6);
    long lost = page.figures().losses().stream().filter(loss -> loss.moment() == index).count();
    for (int cross = 0; cross < Math.min(9, lost); cross++) {
      Sketch.cross(g, 13 + 11 * cross, HEAD + PICTURE - 6, 4);
    }
  }
}
