package tricade.invaders.view;

import java.awt.event.KeyEvent;
import java.util.List;
import tricade.core.Difficulty;
import tricade.core.Event;
import tricade.core.Ids;
import tricade.gfx.Palette;
import tricade.input.Keymap;
import tricade.invaders.InvadersBot;
import tricade.invaders.InvadersEvent;
import tricade.invaders.InvadersWorld;
import tricade.invaders.Mode;
import tricade.screen.Cabinet;
import tricade.screen.Game;
import tricade.screen.Setup;

/** Invaders, as the cabinet sees it. */
public final class InvadersGame implements Game {
  @Override
  public String id() {
    return "invaders";
  }

  @Override
  public int colour() {
    return Palette.GREEN;
  }

  @Override
  public List<String> modes() {
    return Ids.all(List.of(Mode.values()));
  }

  @Override
  public Keymap keys() {
    return Keymap.sideways(KeyEvent.VK_DOWN, KeyEvent.VK_S);
  }

  @Override
  public String fireLabel() {
    return "FIRE";
  }

  @Override
  public Play start(Setup setup) {
    return play(
        Ids.parse(setup.mode(), "mode", List.of(Mode.values())), setup.seed(), setup.difficulty());
  }

  @Override
  public Play demo(long seed) {
    return play(seed % 2 == 0 ? Mode.CLASSIC : Mode.SIEGE, seed, Difficulty.NORMAL);
  }

  @Override
  public List<Door> doors(Cabinet cabinet) {
    return List.of(new Door("GALLERY", () -> new GalleryScreen(cabinet)));
  }

  /** The heartbeat's four falling notes. */
  @Override
  public int transposition(Event event) {
    return event.kind() == InvadersEvent.HEARTBEAT ? List.of(0, -2, -4, -5).get(event.amount()) : 0;
  }

  @Override
  public List<Topic> help() {
    return List.of(
        new Topic(
            "Classic: one life, three shots, a point a kill. Siege: three lives, one shot, bunkers.",
            Exhibit.ALL.stream()
                .map(exhibit -> new Topic.Item(exhibit::portrait, exhibit.title(), exhibit.note()))
                .toList()));
  }

  private static Play play(Mode mode, long seed, Difficulty difficulty) {
    InvadersWorld world = new InvadersWorld(mode, seed, difficulty);
    return new Play(world, new InvadersView(world), new InvadersBot(world, seed));
  }
}
