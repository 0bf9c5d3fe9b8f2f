package tricade.app;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import tricade.arcade.Wiring;
import tricade.core.Controls;
import tricade.gfx.Frame;
import tricade.play.run.Session;
import tricade.screen.Screen;
import tricade.testing.proof.Proofreader;

/** A {@link Player} who shows each screen to a {@link Proofreader}. */
final class Tour {
  /** A banner slides for 10 ticks, so two glances never find it in the same place meanwhile. */
  private static final int GLANCE_TICKS = 12;

  private static final int PREVIEW_TICKS = 40;

  final Player player;
  final Wiring wiring;
  final Proofreader reader;
  private final String prefix;
  private int pictures;

  /** The names of its pictures begin with the prefix. */
  Tour(Player player, Proofreader reader, String prefix) {
    this.player = player;
    this.reader = reader;
    this.prefix = prefix;
    wiring = player.wiring;
  }

  /** Reads a screen, which is made anew in each language, and again after each of those keys. */
  void screen(String name, Supplier<Screen> make, int... keys) {
    visit(
        name,
        make,
        look -> {
          for (int key : keys) {
            press(key);
            look.run();
          }
        });
  }

  /** The same with the focus on each of its buttons in turn. */
  void everyFocus(String name, Supplier<Screen> make) {
    visit(
        name,
        make,
        look -> {
          for (int i = 1; i < player.buttons().size(); i++) {
            player.buttonsOfScreen().focus(i);
            look.run();
          }
        });
  }

  /** The same after each press of a key, until it has led back to the first picture. */
  void everyPage(String name, Supplier<Screen> make, int key) {
    visit(
        name,
        make,
        look -> {
          List<String> first = reader.texts(this::draw);
          for (press(key); !reader.texts(this::draw).equals(first); press(key)) {
            look.run();
          }
        });
  }

  /** The same whenever those steps, which follow the first picture, ask for a look. */
  void visit(String name, Supplier<Screen> make, Consumer<Runnable> steps) {
    Screen before = player.navigator.current();
    String title = title(name);
    reader.inEachLanguage(
        read -> {
          player.navigator.show(before);
          player.navigator.show(make.get());
          awaitPreviews();
          read.accept(title, this::draw);
          AtomicInteger step = new AtomicInteger(1);
          steps.accept(() -> read.accept(title + "-" + step.incrementAndGet(), this::draw));
        });
  }

  /** Reads the screen on show as it is, which has to follow a change of language by itself. */
  void current(String name) {
    picture(name, this::draw);
  }

  void picture(String name, Consumer<Frame> drawing) {
    reader.read(title(name), drawing);
  }

  /**
   * Plays the run on show while the condition holds, and reads it whenever it says something new.
   */
  void watch(String name, Supplier<Controls> controls, BooleanSupplier going) {
    Session session = player.session();
    while (going.getAsBoolean()) {
      for (int tick = 0; tick < GLANCE_TICKS; tick++) {
        session.tick(Collections.nCopies(session.setup().players(), controls.get()));
      }
      if (reader.showsNews(this::draw)) {
        current(name);
      }
    }
  }

  void press(int key) {
    player.input.keyDown(key, false);
    player.input.keyUp(key);
    tick(1);
  }

  /** Without drawing. */
  void tick(int ticks) {
    for (int i = 0; i < ticks; i++) {
      player.runner.tick(player.input.take());
    }
  }

  /** Without the notices, which are meant to lie over it. */
  private void draw(Frame frame) {
    player.runner.screen().draw(frame);
  }

  private String title(String name) {
    return String.format(Locale.ROOT, "%s-%03d-%s", prefix, ++pictures, name);
  }

  /** They load in the background, and hold no text. */
  private void awaitPreviews() {
    if (reader.writesPictures() && player.screen().matches("(Menu|Modes|Start|Help)Screen")) {
      for (int tick = 0; tick < PREVIEW_TICKS; tick++) {
        LockSupport.parkNanos(20_000_000);
        tick(1);
      }
    }
  }
}
