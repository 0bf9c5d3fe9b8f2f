package tricade.editor.shell.panel;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JTextArea;
import javax.swing.SwingWorker;
import javax.swing.text.DefaultCaret;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import tricade.core.Skill;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.frame.LevelFrame;
import tricade.editor.shell.frame.LevelView;
import tricade.editor.shell.frame.LevelWindows;
import tricade.editor.shell.widget.Choices;
import tricade.editor.shell.widget.Dialogs;
import tricade.editor.shell.widget.Icons;
import tricade.editor.shell.widget.Panels;
import tricade.editor.shell.widget.Texts;
import tricade.language.Message;

/** Runs the bot trial in the background and shows how it went, until the level changes. */
public final class TrialPanel extends JPanel {
  private static final Message IDLE_TEXT =
      msg("A bot plays it several times, to see if it is fair.");
  private static final Message RUN = msgc("bot trial", "Run");

  private final LevelWindows levelWindows;
  private final JButton button = Texts.text(new JButton(Icons.BOT), RUN);
  private final JProgressBar progress = Texts.name(new JProgressBar(), msg("Bot trial"));
  private final JTextArea result = Texts.text(Dialogs.wrapped(""), IDLE_TEXT);
  private final JComboBox<Skill> skill = Choices.of(msg("Skill of the bot"), Skill.ALL);
  private final JCheckBox shown = Texts.text(new JCheckBox("", true), msgc("bot trial", "Show"));
  private @Nullable Worker worker;

  public TrialPanel(LevelWindows levelWindows) {
    super(new MigLayout("fill, insets 4 4 0 8, gap 4 2", "[][grow, fill][][]", "[][][grow, fill]"));
    this.levelWindows = levelWindows;
    button.setName("trial");
    // The level keeps the keyboard, which has F7 for this.
    button.setFocusable(false);
    result.setName("trial result");
    Texts.name(result, msg("Result of the bot trial"));
    // A long result shows from its start.
    ((DefaultCaret) result.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
    result.putClientProperty(FlatClientProperties.STYLE, "font: -2");
    Texts.tip(shown, msg("Draws the result over the level"));
    button.addActionListener(event -> startOrCancel());
    shown.addActionListener(event -> showResult());
    skill.setName("trial skill");
    Texts.tip(skill, msg("Models of players: the lower two see late, misjudge, and do not aim"));
    skill.setSelectedItem(Skill.AVERAGE);
    skill.addActionListener(event -> reset());
    // In a narrow tab the heading gives way, and then the skill.
    add(Panels.heading(msg("Bot trial")), "wmin 0, shrinkprio 200");
    add(skill, "wmin 60");
    add(button, "wmin pref");
    add(shown, "wrap");
    add(progress, "span, growx, wmin 0, wrap");
    add(Panels.scrolling(result), "span, growx, w 0:0:, h 0:0:");
    levelWindows.onChange(
        () -> {
          if (worker != null && !worker.isCurrent()) {
            reset();
          }
        });
  }

  public void startOrCancel() {
    boolean running = worker != null && !worker.isDone();
    reset();
    if (!running && levelWindows.active().isPresent()) {
      worker = new Worker(levelWindows.active().get());
      Texts.text(button, msg("Cancel"));
      Texts.text(result, msg("Playing…"));
      progress.setMaximum(worker.trial.runs());
      worker.execute();
    }
  }

  public void reset() {
    Worker old = worker;
    worker = null;
    if (old != null) {
      old.cancel(true);
      old.trial.show(false);
    }
    Texts.text(button, RUN);
    progress.setValue(0);
    Texts.text(result, IDLE_TEXT);
  }

  private void showResult() {
    if (worker != null && worker.finished) {
      worker.trial.show(shown.isSelected());
    }
  }

  private static <T> String fingerprint(Document<T> document) {
    return document.type().fingerprint(document.level());
  }

  private final class Worker extends SwingWorker<Boolean, Integer> {
    private final LevelFrame frame;
    private final String played;
    private final LevelView.Trial trial;
    private boolean finished;

    Worker(LevelFrame frame) {
      this.frame = frame;
      played = fingerprint(frame.document());
      trial = frame.view().trial(Choices.chosen(skill));
    }

    boolean isCurrent() {
      return levelWindows.active().equals(Optional.of(frame))
          && played.equals(fingerprint(frame.document()));
    }

    @Override
    protected Boolean doInBackground() {
      for (int seed = 1; seed <= trial.runs() && !isCancelled(); seed++) {
        trial.play(seed);
        publish(seed);
      }
      return true;
    }

    @Override
    protected void done() {
      try {
        if (!isCancelled()) {
          get();
        }
      } catch (ExecutionException | InterruptedException e) {
        if (equals(worker)) {
          reset();
        }
        // The handler of uncaught faults logs it and tells the designer.
        throw new IllegalStateException("the bot's trial failed", e);
      }
    }

    @Override
    protected void process(List<Integer> seeds) {
      if (equals(worker)) {
        progress.setValue(Collections.max(seeds));
        finished = progress.getValue() == trial.runs();
        if (finished) {
          Texts.text(result, trial.summary());
          Texts.text(button, RUN);
          showResult();
        }
      }
    }
  }
}
