package tricade.editor.waves;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;
import static tricade.language.Messages.tr;
import static tricade.language.Messages.trc;
import static tricade.language.Messages.trn;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.ListSelectionModel;
import javax.swing.plaf.basic.BasicGraphicsUtils;
import tricade.editor.shell.widget.ActionFactory;
import tricade.editor.shell.widget.Dialogs;
import tricade.editor.shell.widget.Sketch;
import tricade.editor.shell.widget.Texts;
import tricade.editor.shooter.PlayFigures;
import tricade.editor.shooter.script.LineWords;
import tricade.gfx.Palette;
import tricade.invaders.waves.Group;
import tricade.invaders.waves.Planet;
import tricade.invaders.waves.Wave;
import tricade.language.Message;
import tricade.shipped.ShippedNames;
import tricade.shipped.ShippedTitles;

/**
 * The storyboard: a card for each step of each wave, with its groups from above and what a bot met
 * in it.
 */
final class StepCards extends JList<Storyboard.Place> {
  static final int CARD_HEIGHT = 104;

  private static final int LEAST_CARD_WIDTH = 118;
  private static final int HEAD = 17;
  private static final int PICTURE = 66;

  private static final Message THEN_BONUS = msgc("next step of a wave", "then a bonus");

  private final WorldPage page;

  StepCards(WorldPage page) {
    this.page = page;
    setName("storyboard");
    Texts.name(this, msg("Storyboard"));
    ActionFactory.leaveClipboardKeysToMenus(this);
    setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    setLayoutOrientation(HORIZONTAL_WRAP);
    setVisibleRowCount(1);
    Texts.follow(this, this::fitCards);
    setFixedCellHeight(CARD_HEIGHT);
    JLabel card = new JLabel();
    setCellRenderer(
        (list, place, index, selected, focused) -> {
          // Swing may still ask for a card whose wave has just gone.
          String head = place.wave() < page.script().level().waves().size() ? headOf(place) : "";
          card.getAccessibleContext().setAccessibleName(head);
          card.setToolTipText(Dialogs.asPlainText(head));
          card.setIcon(
              Sketch.icon(
                  getFixedCellWidth(), CARD_HEIGHT, g -> paintCard(g, place, index, selected)));
          return card;
        });
  }

  private Font cardFont() {
    return getFont().deriveFont(10.5f);
  }

  /** By the longest text that any card may get, so that none moves when a bot has played. */
  private void fitCards() {
    setFixedCellWidth(
        Stream.of(THEN_BONUS.shown(), describe(new PlayFigures.Crowd(20, 2)))
            .mapToInt(text -> getFontMetrics(cardFont()).stringWidth(text) + 8)
            .reduce(LEAST_CARD_WIDTH, Math::max));
  }

  private static String describe(PlayFigures.Crowd crowd) {
    return trn(
        "%1$d alien, %2$.1f shots",
        "%1$d aliens, %2$.1f shots", Math.round(crowd.enemies()), crowd.shots());
  }

  private String headOf(Storyboard.Place place) {
    Wave wave = page.script().level().waves().get(place.wave());
    if (place.step() > 0) {
      return wave.bonusSets().contains(place.step())
          ? THEN_BONUS.shown()
          : trc("next step of a wave", "then");
    }
    Message unnamed = LineWords.ofKeyword("wave");
    return (place.wave() + 1)
        + ". "
        + wave.boss()
            .map(ShippedNames.BOSSES::of)
            .orElse(wave.name().isEmpty() ? unnamed : ShippedTitles.of(wave.name()))
            .shown();
  }

  private void paintCard(Graphics2D g, Storyboard.Place place, int index, boolean selected) {
    Planet planet = page.script().level();
    Wave wave = planet.waves().get(place.wave());
    int left = place.step() == 0 ? 4 : 0;
    g.setFont(cardFont());
    g.setColor(new Color(wave.hasBoss() ? 0xB83838 : place.wave() % 2 == 0 ? 0x3868B0 : 0x2E7878));
    g.fillRect(left, 2, getFixedCellWidth(), HEAD - 2);
    g.setColor(Color.WHITE);
    g.drawString(
        BasicGraphicsUtils.getClippedString(
            this, g.getFontMetrics(), headOf(place), getFixedCellWidth() - left - 8),
        left + 4,
        HEAD - 4);
    Rectangle picture = new Rectangle(4, HEAD + 2, getFixedCellWidth() - 6, PICTURE);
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
            ? describe(crowd)
            : wave.hasBoss()
                ? tr("Boss")
                : trn("%d alien", "%d aliens", groups.stream().mapToInt(Group::count).sum()),
        5,
        CARD_HEIGHT - 6);
    long lost = page.figures().losses().stream().filter(loss -> loss.moment() == index).count();
    for (int cross = 0; cross < Math.min(9, lost); cross++) {
      Sketch.cross(g, 13 + 11 * cross, HEAD + PICTURE - 6, 4);
    }
  }
}
