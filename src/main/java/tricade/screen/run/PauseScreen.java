package tricade.screen.run;

import static tricade.language.Messages.tr;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.input.Nav;
import tricade.language.Message;
import tricade.play.ModeInfo;
import tricade.play.run.NextRuns;
import tricade.play.run.Session;
import tricade.play.run.WorldCommands;
import tricade.screen.Host;
import tricade.screen.Navigator;
import tricade.screen.Screen;
import tricade.screen.Screens;
import tricade.screen.Sounds;
import tricade.screen.controls.Bindings;
import tricade.screen.controls.PlayKeyGuard;
import tricade.ui.Button;
import tricade.ui.Buttons;
import tricade.ui.MenuItem;
import tricade.ui.Widgets;

/** A run standing still, with its objective and the ways on. */
public final class PauseScreen implements Screen {
  public static final Box PLATE = new Box(120, 326, 400, 30);

  private static final int WIDTH = 280;
  private static final int MOST_LINES = 6;

  private final Bindings bindings;
  private final Sounds sounds;
  private final Session session;
  private final PlayScreen play;
  private final Buttons buttons = new Buttons();
  private final Navigator navigator;
  private final Screens screens;
  private final RunLauncher launcher;

  private final PlayKeyGuard guard;

  /** For a team. */
  private final Optional<JoinPlate> joinPlate;

  private Box panel = Frame.ALL;
  private List<String> objective = List.of();

  public PauseScreen(
      Navigator navigator,
      Screens screens,
      RunLauncher launcher,
      Bindings bindings,
      Sounds sounds,
      Host host,
      JoinPlate plate,
      PlayScreen play) {
    this.navigator = navigator;
    this.screens = screens;
    this.launcher = launcher;
    this.bindings = bindings;
    this.sounds = sounds;
    session = play.run();
    this.play = play;
    host.lookForPads();
    guard = PlayKeyGuard.ofAskedScreen(bindings.playKeys(session.game(), session.setup().mode()));
    joinPlate = session.setup().players() > 1 ? Optional.of(plate) : Optional.empty();
    layOut();
  }

  /** The options may have changed the language. */
  @Override
  public void shown() {
    layOut();
  }

  private List<MenuItem> items() {
    List<MenuItem> items = new ArrayList<>();
    items.add(new MenuItem(tr("RESUME"), this::resume));
    WorldCommands.offers(session)
        .forEach(
            offer ->
                items.add(
                    new MenuItem(
                        Widgets.capitals(session.world().titleOf(offer).shown()),
                        () -> take(offer.name()))));
    NextRuns.retryOf(session)
        .ifPresent(
            setup -> items.add(new MenuItem(tr("RETRY AS PRACTICE"), () -> launcher.retry(play))));
    items.add(new MenuItem(tr("RESTART"), () -> launcher.restart(play, this::resume)));
    joinPlate.ifPresent(
        team ->
            items.addAll(team.choicesInRun(session.modeInfo().allows(ModeInfo.Feature.CONTEST))));
    items.add(new MenuItem(tr("HELP"), () -> navigator.show(screens.help(session.game()))));
    items.add(new MenuItem(tr("OPTIONS"), () -> navigator.show(screens.options())));
    items.add(
        new MenuItem(
            session.worthSaving() ? tr("SAVE AND LEAVE") : tr("MENU"),
            () -> {
              save();
              navigator.showMenu();
            }));
    return items;
  }

  private List<String> objectiveNow() {
    List<String> lines = new ArrayList<>(session.world().objective());
    session.world().upgradeLabels().stream()
        .filter(own -> !own.isEmpty())
        .forEach(
            own -> lines.add(own.stream().map(Message::shown).collect(Collectors.joining(", "))));
    return PixelFont.wrap(lines, WIDTH - 16).stream().limit(MOST_LINES).toList();
  }

  private void layOut() {
    List<MenuItem> items = items();
    objective = objectiveNow();
    int height = 56 + objective.size() * PixelFont.LINE + items.size() * 22;
    panel =
        new Box(
            Widgets.CENTRE - WIDTH / 2,
            Math.max(0, ((joinPlate.isPresent() ? PLATE.y() : Frame.HEIGHT) - height) / 2),
            WIDTH,
            height);
    buttons.clear();
    buttons.wrapAround();
    buttons.addAll(
        Button.column(
            new Box(
                Widgets.CENTRE - 70, panel.bottom() - 6 - 22 * items.size(), 140, Button.HEIGHT),
            22,
            items));
  }

  @Override
  public void tick(Input all) {
    if (!objective.equals(objectiveNow())) {
      // The console has changed the run.
      layOut();
    }
    joinPlate.ifPresent(plate -> plate.follow(all));
    Input input = guard.filter(all);
    if (bindings.togglesPause(input) || input.asks(Nav.BACK)) {
      resume();
    } else {
      buttons.tick(input);
    }
  }

  @Override
  public void draw(Frame frame) {
    play.drawRun(frame);
    frame.fillTranslucent(Frame.ALL, Palette.NIGHT, 120);
    Widgets.panel(frame, panel, session.game().colour());
    PixelFont.heading(frame, tr("PAUSED"), Widgets.CENTRE, panel.y() + 8, session.game().colour());

    for (int i = 0; i < objective.size(); i++) {
      PixelFont.centred(
          frame,
          objective.get(i),
          Widgets.CENTRE,
          panel.y() + 38 + i * PixelFont.LINE,
          i == 0 ? Palette.WHITE : Palette.SKY);
    }
    buttons.draw(frame);
    joinPlate.ifPresent(plate -> plate.drawTeam(frame, session.modeInfo()::has));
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
  public void save() {
    play.save();
  }

  private void resume() {
    sounds.playMenu("resume");
    play.resume();
  }

  /** The console may have changed the run since the offer was listed. */
  private void take(String offer) {
    if (WorldCommands.offers(session).stream().anyMatch(current -> current.name().equals(offer))) {
      session.prepare(List.of(offer)).perform();
      save();
    }
    resume();
  }
}
