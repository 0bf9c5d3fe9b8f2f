package tricade.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Lettering;
import tricade.gfx.Palette;
import tricade.input.Input;
import tricade.input.Nav;

/** A run standing still, with its objective and the ways on. */
final class PauseScreen implements Screen {
  private static final int WIDTH = 280;

  private final Cabinet cabinet;
  private final Session session;
  private final PlayScreen play;
  private final Buttons buttons = new Buttons();
  private final Box panel;

  PauseScreen(Cabinet cabinet, Session session, PlayScreen play) {
    this.cabinet = cabinet;
    this.session = session;
    this.play = play;
    session.setPaused(true);
    cabinet.host().lookForPads();
    List<Game.Door> doors = new ArrayList<>();
    doors.add(new Game.Door("RESUME", this::resume));
    session
        .game()
        .wayOut(session)
        .ifPresent(
            skip ->
                doors.add(
                    new Game.Door(
                        "SKIP THIS LEVEL",
                        () -> {
                          skip.run();
                          return resume();
                        })));
    doors.add(
        new Game.Door(
            "RESTART",
            () -> {
              abandon();
              return cabinet.replay(session.game(), session.setup());
            }));
    doors.add(new Game.Door("HELP", () -> new HelpScreen(cabinet, session.game(), this)));
    doors.add(new Game.Door("OPTIONS", () -> new OptionsScreen(cabinet, this)));
    doors.add(
        new Game.Door(
            "MENU",
            () -> {
              abandon();
              return cabinet.menu();
            }));
    int height = 56 + session.world().objective().size() * Lettering.LINE + doors.size() * 22;
    panel = new Box(Chrome.CENTRE - WIDTH / 2, (Frame.HEIGHT - height) / 2, WIDTH, height);
    for (int i = 0; i < doors.size(); i++) {
      buttons.addAll(
          Button.centredRow(
              panel.bottom() - 6 - 22 * (doors.size() - i), 140, doors.subList(i, i + 1)));
    }
  }

  @Override
  public Screen tick(Input input) {
    return cabinet.bindings().togglesPause(input) || input.asks(Nav.BACK)
        ? resume()
        : buttons.tick(input, this);
  }

  @Override
  public void draw(Frame frame) {
    play.drawRun(frame);
    frame.veil(Frame.ALL, Palette.NIGHT, 120);
    Chrome.panel(frame, panel, session.game().colour());
    Lettering.heading(frame, "PAUSED", Chrome.CENTRE, panel.y() + 8, session.game().colour());
    List<String> objective = session.world().objective();
    for (int i = 0; i < objective.size(); i++) {
      Lettering.centred(
          frame,
          Lettering.fit(objective.get(i), WIDTH - 16),
          Chrome.CENTRE,
          panel.y() + 38 + i * Lettering.LINE,
          i == 0 ? Palette.WHITE : Palette.SKY);
    }
    buttons.draw(frame);
  }

  @Override
  public Optional<Session> session() {
    return Optional.of(session);
  }

  @Override
  public boolean still() {
    return true;
  }

  @Override
  public void abandon() {
    play.abandon();
  }

  private Screen resume() {
    session.setPaused(false);
    cabinet.sounds().menu("resume");
    return play;
  }
}
