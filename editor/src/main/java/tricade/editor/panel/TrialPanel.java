package tricade.editor.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.SwingWorker;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import tricade.bricks.BotTrial;
import tricade.bricks.level.Level;
import tricade.core.Skill;
import tricade.editor.canvas.LevelFrame;
import tricade.editor.canvas.LevelWindows;
import tricade.editor.dialog.Choices;
import tricade.editor.document.TrialReport;

/** Runs the bot trial in the background and shows how it went, until the level changes. */
public final class TrialPanel extends JPanel {
  private static final String IDLE_TEXT = "The bot plays the level " + TrialReport.RUNS + " times.";

  private final LevelWindows levelWindows;
  private final JButton button = new JButton("Run", Icons.BOT);
  private final JProgressBar progress = new JProgressBar(0, TrialReport.RUNS);
  private final JLabel result = new JLabel(IDLE_TEXT);
  private final JComboBox<Skill> skill = Choices.of(Skill.ALL);
  private final JCheckBox heat = new JCheckBox("Heat map", true);
  private @Nullable Worker worker;

  public TrialPanel(LevelWindows levelWindows) {
    super(new MigLayout("fillx, insets 4 4 4 8, gap 4", "[][grow, fill][]"));
    this.levelWindows = levelWindows;
    button.setName("trial");
    result.setName("trial result");
    heat.setToolTipText(
        "How far into the level each brick falls, on average; the brightest fall last");
    button.addActionListener(event -> startOrCancel());
    heat.addActionListener(event -> showHeat());
    skill.setName("trial skill");
    skill.setToolTipText("Models of players: the lower two see late, misjudge, and do not aim");
    skill.setSelectedItem(Skill.AVERAGE);
    skill.addActionListener(event -> reset());
    add(Headings.of("Bot trial"));
    add(skill, "span, wmin 0, wrap");
    add(button);
    add(progress, "wmin 0");
    add(heat, "wrap");
    add(result, "span, wmin 0");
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
      button.setText("Cancel");
      result.setText("Playing…");
      worker.execute();
    }
  }

  public void reset() {
    Worker old = worker;
    worker = null;
    if (old != null) {
      old.cancel(true);
      old.frame.view().showHeat(null);
    }
    button.setText("Run");
    progress.setValue(0);
    result.setText(IDLE_TEXT);
  }

  private void showHeat() {
    if (worker != null) {
      worker.frame.view().showHeat(heat.isSelected() ? worker.report : null);
    }
  }

  private final class Worker extends SwingWorker<Boolean, BotTrial> {
    private final LevelFrame frame;
    private final Level level;
    private final Skill playedBy = skill.getItemAt(skill.getSelectedIndex());
    private final List<BotTrial> trials = new ArrayList<>();
    private @Nullable TrialReport report;

    Worker(LevelFrame frame) {
      this.frame = frame;
      level = frame.document().level();
    }

    boolean isCurrent() {
      Level now = frame.document().level();
      return levelWindows.active().equals(Optional.of(frame))
          && now.layout().equals(level.layout())
          && now.rules().equals(level.rules());
    }

    @Override
    protected Boolean doInBackground() {
      for (int seed = 1; seed <= TrialReport.RUNS && !isCancelled(); seed++) {
        publish(BotTrial.play(level, seed, playedBy));
      }
      return true;
    }

    @Override
    protected void process(List<BotTrial> finished) {
      if (!equals(worker)) {
        return;
      }
      trials.addAll(finished);
      progress.setValue(trials.size());
      if (trials.size() == TrialReport.RUNS) {
        report = TrialReport.of(level, trials);
        result.setText("<html>" + report.summary());
        result.setToolTipText(report.summary());
        button.setText("Run");
        showHeat();
      }
    }
  }
}
