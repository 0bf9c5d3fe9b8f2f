package tricade.invaders.view;

import java.awt.event.KeyEvent;
import java.util.List;
import tricade.core.Difficulty;
import tricade.core.Event;
import tricade.core.Ids;
import tricade.core.Snapshot;
import tricade.gfx.Palette;
import tricade.input.Keymap;
import tricade.invaders.InvadersBot;
import tricade.invaders.InvadersEvent;
import tricade.invaders.InvadersWorld;
import tricade.invaders.Mode;
import tricade.play.Game;
import tricade.play.HelpTopic;
import tricade.play.ModeInfo;
import tricade.play.Setup;

/** Invaders, as the arcade sees it. */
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
  public Play start(Setup setup) {
    return play(world(setup), setup.seed());
  }

  @Override
  public Play restore(Setup setup, Snapshot snapshot) {
    return play(world(setup).restore(snapshot), setup.seed());
  }

  @Override
  public Demo demo(String mode, long seed) {
    return new Demo(Setup.of(seed, mode, Difficulty.NORMAL), "");
  }

  @Override
  public ModeInfo info(String mode) {
    return mode.equals(Ids.of(Mode.CLASSIC))
        ? ModeInfo.of("CLASSIC", "LEVEL", "One life, three shots, and a point a kill.")
        : ModeInfo.of("SIEGE", "LEVEL", "Three lives, one shot, four bunkers and the saucer.");
  }

  /** The heartbeat's four falling notes. */
  @Override
  public int transposition(Event event) {
    return event.kind() == InvadersEvent.HEARTBEAT ? List.of(0, -2, -4, -5).get(event.amount()) : 0;
  }

  @Override
  public List<HelpTopic> help() {
    return List.of(
        new HelpTopic(
            "Classic: one life, three shots, a point a kill. Siege: three lives, one shot, bunkers.",
            GalleryModel.ALL.stream()
                .map(entry -> new HelpTopic.Item(entry::portrait, entry.title(), entry.note()))
                .toList()));
  }

  private static InvadersWorld world(Setup setup) {
    return new InvadersWorld(
        Ids.parse(setup.mode(), "mode", List.of(Mode.values())), setup.seed(), setup.difficulty());
  }

  private static Play play(InvadersWorld world, long seed) {
    return new Play(world, new InvadersView(world), List.of(new InvadersBot(world, seed)));
  }
}
