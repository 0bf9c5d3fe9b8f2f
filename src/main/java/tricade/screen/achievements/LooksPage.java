package tricade.screen.achievements;

import static tricade.language.Messages.tr;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.play.Game;
import tricade.play.achievement.Achievement;
import tricade.play.achievement.Achievements;
import tricade.play.achievement.Catalogue;
import tricade.play.achievement.Skin;
import tricade.play.achievement.Skins;
import tricade.ui.Button;
import tricade.ui.Widgets;

/** A row for each thing that has looks, with a moving picture of each. */
final class LooksPage implements Page {
  private static final int LOGO_ROOM = 124;
  private static final int NAME_HEIGHT = 14;

  private record Row(Box box, Game game, Skins<?> skins) {}

  private record Card(Row row, Skin skin, Box box) {}

  private final Achievements achievements;
  private final List<Row> rows = new ArrayList<>();
  private final List<Card> cards = new ArrayList<>();

  LooksPage(Achievements achievements) {
    this.achievements = achievements;
    List<Catalogue.OfGame> games = achievements.catalogue().games();
    int pitch = (ROOM.height() + 3) / games.stream().mapToInt(own -> own.skins().size()).sum();
    for (Catalogue.OfGame own : games) {
      for (Skins<?> skins : own.skins()) {
        addRow(
            new Row(
                new Box(ROOM.x(), ROOM.y() + rows.size() * pitch, ROOM.width(), pitch - 3),
                own.game(),
                skins));
      }
    }
  }

  @Override
  public List<Button> buttons() {
    return cards.stream()
        .map(
            card ->
                new Button(
                    "",
                    card.box(),
                    (frame, box, focused, age) -> draw(frame, card, focused, age),
                    () -> achievements.choose(card.row().skins(), card.skin()),
                    null))
        .toList();
  }

  @Override
  public void draw(Frame frame, int focus, int age) {
    for (Row row : rows) {
      int middle = row.box().x() + LOGO_ROOM / 2 + 2;
      Widgets.panel(frame, row.box(), Palette.STEEL);
      frame.drawCentred(Tiles.logo(row.game()), middle, row.box().centreY() - 8);
      PixelFont.centred(
          frame, row.skins().label().shown(), middle, row.box().centreY() + 7, Palette.SILVER);
    }
  }

  @Override
  public String hint(int focus) {
    return lacking(cards.get(focus).skin())
        .map(needed -> tr("The achievement “%s” unlocks this look.", needed.label()))
        .orElseGet(() -> tr("ARROWS choose   •   {confirm} use this look   •   {back} back"));
  }

  private void addRow(Row row) {
    rows.add(row);
    List<? extends Skin> all = row.skins().all();
    int pitch = (row.box().width() - LOGO_ROOM - 6) / all.size();
    for (int i = 0; i < all.size(); i++) {
      cards.add(
          new Card(
              row,
              all.get(i),
              new Box(
                  row.box().x() + LOGO_ROOM + 6 + i * pitch,
                  row.box().y() + 5,
                  pitch - 5,
                  row.box().height() - 10)));
    }
  }

  private void draw(Frame frame, Card card, boolean focused, int age) {
    Box box = card.box();
    Box picture =
        new Box(box.x() + 1, box.y() + 1, box.width() - 2, box.height() - NAME_HEIGHT - 1);
    boolean chosen = card.row().skins().chosenIn(achievements.looks()).equals(card.skin());
    boolean locked = lacking(card.skin()).isPresent();
    Tiles.draw(frame, box, chosen ? card.row().game().colour() : Palette.COBALT, !locked);
    card.skin().drawPreview(frame, picture, age);
    if (locked) {
      frame.fillTranslucent(picture, Palette.NIGHT, focused ? 0 : 130);
      frame.draw(Widgets.SPRITES.still("lock"), box.x() + 4, box.y() + 4);
    } else if (chosen) {
      PixelFont.left(frame, "✓", box.x() + 4, box.y() + 1, Palette.GREEN);
    }
    PixelFont.centred(
        frame,
        card.skin().label().shown(),
        box.centreX(),
        picture.bottom() - 1,
        locked ? Palette.GREY : chosen ? Palette.YELLOW : Palette.WHITE);
    if (focused) {
      Tiles.drawFocus(frame, box, age);
    }
  }

  private Optional<Achievement> lacking(Skin skin) {
    return achievements
        .catalogue()
        .unlocking(skin)
        .filter(needed -> !achievements.ledger().has(needed));
  }
}
