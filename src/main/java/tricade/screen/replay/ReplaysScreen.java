package tricade.screen.replay;

import static tricade.language.Messages.tr;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tricade.core.BadInput;
import tricade.core.Ticks;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.input.Pointer;
import tricade.play.Game;
import tricade.play.record.ReplayShelves;
import tricade.play.record.ReplayShelves.Shelf;
import tricade.play.replay.Race;
import tricade.screen.Host;
import tricade.screen.Navigator;
import tricade.screen.PagePainter;
import tricade.screen.Screens;
import tricade.screen.SubScreen;
import tricade.screen.controls.Bindings;
import tricade.screen.run.RunLauncher;
import tricade.store.Scores;
import tricade.ui.Button;
import tricade.ui.MenuItem;
import tricade.ui.Notices;
import tricade.ui.Widgets;

/** The saved, best and received replays, to watch, race, rename, delete or find on the disk. */
public final class ReplaysScreen extends SubScreen {
  private static final int LIST = 0;
  private static final int SHELF = 1;

  private final Screens screens;
  private final PagePainter painter;
  private final Bindings bindings;
  private final RunLauncher launcher;
  private final ReplayShelves shelves;
  private final Host host;
  private final Notices notices;
  private final ReplayList list;

  private final Frame scratch = new Frame();
  private Shelf shelf;
  private int age;
  private @Nullable Path wanted;

  /** It opens at that file; or else at the first shelf that holds anything. */
  public ReplaysScreen(
      Navigator navigator,
      Screens screens,
      PagePainter painter,
      Bindings bindings,
      RunLauncher launcher,
      ReplayShelves shelves,
      Host host,
      Notices notices,
      List<Game> games,
      @Nullable Path chosen) {
    super(navigator);
    this.screens = screens;
    this.painter = painter;
    this.bindings = bindings;
    this.launcher = launcher;
    this.shelves = shelves;
    this.host = host;
    this.notices = notices;
    list = new ReplayList(games);
    wanted = chosen;
    shelf =
        Stream.of(Shelf.SAVED, Shelf.BEST, Shelf.RECEIVED)
            .filter(each -> !listed(each).isEmpty())
            .findFirst()
            .orElse(Shelf.SAVED);
  }

  @Override
  public void shown() {
    refresh();
  }

  @Override
  public void tick(Input input) {
    list.chosen().flatMap(ReplayCard::loaded).ifPresent(run -> ReplayDetails.tick(run.playback()));
    // Files come and go while a folder is open beside the window.
    if (++age % Ticks.PER_SECOND == 0 && shelf != Shelf.BEST && !list.shows(listed(shelf))) {
      wanted = list.chosen().map(card -> card.item().file()).orElse(null);
      refresh();
    }
    if (!worksTheList(input)) {
      super.tick(input);
    }
  }

  @Override
  public void draw(Frame frame) {
    painter.drawPage(frame, tr("REPLAYS"), ReplayList.BOX, Palette.ORANGE);
    Widgets.panel(frame, ReplayDetails.BOX, Palette.STEEL);
    list.chosen()
        .ifPresentOrElse(
            card -> ReplayDetails.draw(frame, scratch, card),
            () ->
                PixelFont.centred(
                    frame,
                    PixelFont.wrap(whyEmpty(), ReplayDetails.BOX.width() - 40),
                    ReplayDetails.BOX.centreX(),
                    150,
                    Palette.SKY));
    buttons.draw(frame);
    painter.drawHint(frame, tr("ARROWS choose  •  {confirm} press  •  {back} back"));
  }

  /**
   * Up and down leave the list only at its ends. A click chooses a row, and a second one watches
   * it.
   */
  private boolean worksTheList(Input input) {
    Pointer pointer = input.pointer();
    if (pointer.clicked() && ReplayList.BOX.contains(pointer.artX(), pointer.artY())) {
      buttons.focus(LIST);
      return !list.click(pointer.artX(), pointer.artY());
    }
    if (input.struck(KeyEvent.VK_HOME) || input.struck(KeyEvent.VK_END)) {
      return list.move(input.struck(KeyEvent.VK_HOME) ? -Short.MAX_VALUE : Short.MAX_VALUE);
    }
    int rows = input.stepY() + ReplayList.ROWS * input.pages();
    return list.move(pointer.wheel() + (buttons.focus() == LIST ? rows : 0));
  }

  private void refresh() {
    Path file = wanted;
    wanted = null;
    if (file != null) {
      shelf =
          Stream.of(Shelf.SAVED, Shelf.BEST, Shelf.RECEIVED)
              .filter(each -> shelves.folder(each).equals(file.getParent()))
              .findFirst()
              .orElse(shelf);
    }
    list.show(listed(shelf), file);
    buttons.clear();
    if (list.chosen().isEmpty()) {
      buttons.focus(SHELF);
    }
    buttons.add(
        new Button(
            "",
            ReplayList.BOX,
            (frame, box, focused, age) -> list.draw(frame, scratch, focused),
            () -> withChosen(this::watch),
            null));
    buttons.add(
        Button.turning(
            new Box(ReplayList.BOX.x(), 40, ReplayList.BOX.width(), Button.HEIGHT),
            this::turn,
            () -> Widgets.capitals(shelf.label().shown())));
    if (list.chosen().isPresent()) {
      Box row =
          new Box(
              ReplayDetails.BOX.x() + 6,
              ReplayDetails.BOX.bottom() - 48,
              ReplayDetails.BOX.width() - 12,
              Button.HEIGHT + 2);
      buttons.addAll(
          Button.row(
              row, List.of(action(tr("WATCH"), this::watch), action(tr("RACE"), this::race))));
      buttons.addAll(
          Button.row(
              new Box(row.x(), row.bottom() + 5, row.width(), Button.HEIGHT), fileActions()));
    }
    buttons.addAll(
        Button.centredRow(
            324,
            130,
            List.of(
                new MenuItem(tr("OPEN A FILE"), () -> host.importPack(null)),
                new MenuItem(tr("BACK"), this::back))));
  }

  private List<MenuItem> fileActions() {
    MenuItem folder =
        action(
            tr("SHOW FOLDER"),
            card ->
                host.showFolder(
                    Objects.requireNonNull(card.item().file().toAbsolutePath().getParent())));
    return shelf == Shelf.TRASH
        ? List.of(action(tr("RESTORE"), this::restore), folder)
        : List.of(action(renameLabel(), this::rename), action(tr("DELETE"), this::delete), folder);
  }

  private String renameLabel() {
    return shelf == Shelf.BEST ? tr("SAVE A COPY") : tr("RENAME");
  }

  private MenuItem action(String label, Consumer<ReplayCard> task) {
    return new MenuItem(label, () -> withChosen(task));
  }

  private void withChosen(Consumer<ReplayCard> task) {
    attempt(() -> list.chosen().ifPresent(task));
  }

  private void attempt(Runnable task) {
    try {
      task.run();
    } catch (BadInput e) {
      notices.post(e.getLocalizedMessage());
    }
  }

  private void turn(int by) {
    List<Shelf> all = List.of(Shelf.values());
    shelf = all.get(Math.floorMod(all.indexOf(shelf) + by, all.size()));
    list.show(List.of(), null);
    refresh();
  }

  private void watch(ReplayCard card) {
    navigator.show(screens.replay(card.await().replay()));
  }

  private void race(ReplayCard card) {
    launcher.race(Race.start(card.await().game(), card.await().replay()));
  }

  private void rename(ReplayCard card) {
    navigator.show(
        new RenameScreen(
            navigator,
            painter,
            bindings.padInUse(),
            renameLabel(),
            fileName(card),
            name -> attempt(() -> wanted = shelves.rename(card.item(), name))));
  }

  private void delete(ReplayCard card) {
    shelves.trash(card.item(), fileName(card));
    notices.post(tr("%s is in the trash, from which it can be restored.", fileName(card)));
    refresh();
  }

  private void restore(ReplayCard card) {
    wanted = shelves.restore(card.item());
    refresh();
    buttons.focus(LIST);
  }

  private static String fileName(ReplayCard card) {
    return card.item()
        .ranked()
        .map(Scores.Ranked::score)
        .map(
            score ->
                score.board().game()
                    + " "
                    + score.board().mode()
                    + " "
                    + score.name()
                    + " "
                    + score.points())
        .orElse(card.item().name());
  }

  private List<ReplayShelves.Item> listed(Shelf which) {
    try {
      return shelves.list(which);
    } catch (BadInput e) {
      notices.post(e.getLocalizedMessage());
      return List.of();
    }
  }

  private String whyEmpty() {
    return switch (shelf) {
      case SAVED ->
          tr(
              "Replays that you save while you watch them are kept here, and so are your answers in races.");
      case BEST ->
          tr("The runs of each board's top ten are kept here. Finish a run, and then race it.");
      case RECEIVED ->
          tr(
              "Drop a friend's replay on the window, and it is kept here. Race it, and send the answer back.");
      case TRASH -> tr("Deleted replays wait here, and can be restored.");
    };
  }
}
