package tricade.bricks.view;

import static tricade.language.Messages.tr;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tricade.bricks.ascent.Build;
import tricade.bricks.ascent.Perk;
import tricade.core.Ticks;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.ui.ChoicePanel;
import tricade.ui.Widgets;

/** The upgrades of an Ascent as small icons, each of which fills up and lights as it acts. */
final class BuildPanel {
  static final int ACROSS_A_PANEL = 6;
  static final int ACROSS_A_RESULT = 18;

  private static final int ACROSS_THE_PICTURE = 31;
  private static final int FEATURED_TICKS = Ticks.of(2.5);
  private static final int PITCH = 18;
  private static final int LIT_TICKS = 14;

  private final Build build;
  private final Map<Perk, Bitmap> icons = new EnumMap<>(Perk.class);
  private final Map<Perk, Integer> litAt = new EnumMap<>(Perk.class);
  private int age;

  BuildPanel(Build build) {
    this.build = build;
  }

  void tick() {
    age++;
  }

  void light(Perk perk) {
    litAt.put(perk, age);
  }

  int heightInRows(int across) {
    return (build.perks().size() + across - 1) / across * PITCH;
  }

  /** With the name of one after another below them. */
  void drawNamed(Frame frame, int x, int top, int across) {
    draw(frame, x, top, across, false);
    featured()
        .ifPresent(
            perk ->
                PixelFont.centred(
                    frame,
                    PixelFont.wrapEvenly(
                        Widgets.capitals(perk.label().shown()), PITCH * (across + 1)),
                    x,
                    top + heightInRows(across) - 1,
                    Palette.SKY));
  }

  /** Across the picture, with what one after another does. */
  void drawExplained(Frame frame, int top) {
    featured()
        .ifPresent(
            perk -> {
              int height = heightInRows(ACROSS_THE_PICTURE);
              int lines =
                  build.perks().stream().mapToInt(each -> explanation(each).size()).max().orElse(1);
              Widgets.panel(
                  frame,
                  new Box(30, top, Frame.WIDTH - 60, height + 10 + lines * PixelFont.LINE),
                  Palette.STEEL);
              draw(frame, Widgets.CENTRE, top + 4, ACROSS_THE_PICTURE, false);
              PixelFont.centred(
                  frame, explanation(perk), Widgets.CENTRE, top + height + 5, Palette.SKY);
            });
  }

  /** In rows of so many, around that x. */
  void draw(Frame frame, int x, int top, int across, boolean live) {
    List<Perk> perks = build.perks();
    int left = x - PITCH * (live ? across : Math.min(across, perks.size())) / 2;
    for (int i = 0; i < perks.size(); i++) {
      Perk perk = perks.get(i);
      Box cell = new Box(left + i % across * PITCH, top + i / across * PITCH, PITCH - 1, PITCH - 1);
      boolean lit =
          live
              ? age - litAt.getOrDefault(perk, -LIT_TICKS) < LIT_TICKS
              : featured().equals(Optional.of(perk));
      frame.fill(cell, lit ? Palette.ORANGE : Palette.SLATE);
      frame.draw(
          icons.computeIfAbsent(perk, each -> ChoicePanel.icon(each).still().halved()),
          cell.x(),
          cell.y());
      if (live) {
        build
            .charge(perk)
            .ifPresent(
                charge ->
                    frame.fill(
                        cell.x(),
                        cell.bottom() - 1,
                        (int) (cell.width() * charge),
                        1,
                        Palette.YELLOW));
      }
    }
  }

  private static List<String> explanation(Perk perk) {
    return PixelFont.wrapEvenly(
        tr("%1$s: %2$s", Widgets.capitals(perk.label().shown()), perk.effect()), Frame.WIDTH - 72);
  }

  private Optional<Perk> featured() {
    List<Perk> perks = build.perks();
    return perks.isEmpty()
        ? Optional.empty()
        : Optional.of(perks.get(age / FEATURED_TICKS % perks.size()));
  }
}
