package tricade.editor.shell.panel;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import tricade.editor.shell.widget.Texts;

/** A level's problems and its trial: side by side where both fit, and otherwise as two tabs. */
public final class ChecksPanel extends JPanel {
  private static final int LEAST_PROBLEMS_WIDTH = 200;
  private static final String ROW = "row";
  private static final String TABS = "tabs";

  private final ProblemsPanel problems;
  private final TrialPanel trial;
  private final CardLayout cards = new CardLayout();
  private final JPanel row =
      new JPanel(new MigLayout("fill, insets 0, gap 0", "[fill, grow]", "[fill, grow]"));
  private final JTabbedPane tabs = new JTabbedPane(SwingConstants.LEFT);
  private final JPanel problemsTab = new JPanel(new BorderLayout());
  private final JPanel trialTab = new JPanel(new BorderLayout());

  public ChecksPanel(ProblemsPanel problems, TrialPanel trial) {
    this.problems = problems;
    this.trial = trial;
    Texts.name(tabs, msg("Checks"));
    Texts.addTab(tabs, msgc("tab of problems", "Check"), problemsTab);
    Texts.addTab(tabs, msg("Bot"), trialTab);
    setLayout(cards);
    add(row, ROW);
    add(tabs, TABS);
    showAsRow();
    addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            fit();
          }
        });
  }

  public void focusProblems() {
    tabs.setSelectedComponent(problemsTab);
    problems.problemList().requestFocusInWindow();
  }

  public void showTrial() {
    tabs.setSelectedComponent(trialTab);
  }

  private void fit() {
    boolean roomy = getWidth() >= LEAST_PROBLEMS_WIDTH + trial.getPreferredSize().width;
    if (roomy && !row.isVisible()) {
      showAsRow();
    } else if (!roomy && row.isVisible()) {
      problemsTab.add(problems);
      trialTab.add(trial);
      cards.show(this, TABS);
    }
  }

  /** They share the width evenly, unless the trial's row of controls needs more. */
  private void showAsRow() {
    row.add(problems, "w 0:50%:, h 0:0:");
    row.add(trial, "w pref:50%:, h 0:0:");
    cards.show(this, ROW);
  }
}
