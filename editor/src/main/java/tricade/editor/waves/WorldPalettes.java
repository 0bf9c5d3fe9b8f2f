package tricade.editor.waves;

import static tricade.language.Messages.msg;

import java.awt.geom.Point2D;
import tricade.core.Ids;
import tricade.core.Numbers;
import tricade.editor.shooter.DropPalette;
import tricade.invaders.view.WorldPictures;
import tricade.invaders.waves.AlienKind;
import tricade.invaders.waves.BossDesign;
import tricade.invaders.waves.Group;
import tricade.shipped.ShippedNames;

/** What can be dropped on a step of a world. */
final class WorldPalettes {
  private final WorldPage page;
  private final DropPalette bosses;

  WorldPalettes(WorldPage page) {
    this.page = page;
    page.addPalette(msg("Species"))
        .show(
            AlienKind.ALL.stream()
                .filter(kind -> kind != AlienKind.SPAWN)
                .map(this::speciesItem)
                .toList());
    bosses = page.addPalette(msg("Bosses"));
  }

  /** The file's own bosses come and go. */
  void refresh() {
    bosses.show(page.script().available().bosses().values().stream().map(this::bossItem).toList());
  }

  private DropPalette.Item speciesItem(AlienKind kind) {
    return new DropPalette.Item(
        Ids.of(kind),
        kind.label(),
        kind.habit(),
        () -> WorldPictures.of(kind),
        drop -> page.addGroup(kind.label(), lineOf(kind, drop.at(), page.isBonus())));
  }

  private DropPalette.Item bossItem(BossDesign boss) {
    return new DropPalette.Item(
        boss.id(),
        ShippedNames.BOSSES.of(boss.id()),
        msg("A boss, to end the world with"),
        () -> WorldPictures.of(boss),
        drop -> page.setBoss(boss.id()));
  }

  /** A row that stays in the field as it sways, and far enough from the ships to be shot. */
  static String lineOf(AlienKind kind, Point2D at, boolean bonus) {
    String where =
        bonus
            ? " enter=carousel"
            : " row x="
                + Math.round(Numbers.clamp(at.getX(), 440, 840))
                + " y="
                + Math.round(Numbers.clamp(at.getY(), Group.DOWN.min(), Group.LOWEST_FAIR));
    return Ids.of(kind) + " " + (kind.strength > 2 ? 4 : 6) + where;
  }
}
