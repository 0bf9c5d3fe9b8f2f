package tricade.editor.shooter;

import java.awt.Dimension;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;
import tricade.content.shooter.Heading;
import tricade.content.shooter.ShooterLevel;
import tricade.core.Ids;
import tricade.editor.shell.frame.Shell;
import tricade.editor.shell.frame.Workbench;
import tricade.editor.shell.widget.Icons;
import tricade.editor.shell.widget.Panels;
import tricade.editor.shooter.script.Script;

/**
 * What a stage or a world says of itself. A place is chosen by its picture, and a song plays as it
 * is chosen.
 */
final class HeadingPanel<T extends ShooterLevel<T, B>, B> extends JPanel {
  private final Shell shell;
  private final Script<T, B> script;
  private final Map<String, FieldControl> controls = new LinkedHashMap<>();
  private final JToggleButton listen = new JToggleButton(Icons.NOTE);

  HeadingPanel(Shell shell, ShooterBench<T, B> bench, Script<T, B> script) {
    super(new MigLayout("fillx, insets 8, wrap 2, gapy 2", "[][grow, fill]", "[center]"));
    this.shell = shell;
    this.script = script;
    add(Panels.heading(Ids.label(bench.type().noun())), "span");
    row("Name", "name", FieldControl::text);
    for (Workbench.Property property : bench.properties()) {
      List<Option> options =
          property.choices().stream()
              .map(
                  id ->
                      new Option(
                          id, property.key().equals("place") ? bench.pictureOfPlace(id) : null))
              .toList();
      row(
          property.label(),
          property.key(),
          receiver ->
              options.isEmpty()
                  ? FieldControl.text(receiver)
                  : FieldControl.oneOf(options, receiver));
    }
    JButton ending = new JButton("Ending…");
    ending.setToolTipText("What is told on the flight home, if a run ends with this level");
    ending.addActionListener(event -> shell.dialogs().runOrShowError(this::askForEnding));
    add(ending, "skip, wmin 0");
    listen.setToolTipText("Listen to the song");
    listen.addActionListener(event -> playSong());
    script.onChange(this::refresh);
    script.document().onChange(this::refresh);
    refresh();
  }

  @Override
  public Dimension getPreferredSize() {
    return new Dimension(0, super.getPreferredSize().height);
  }

  void commit() {
    controls.values().forEach(control -> control.commit().run());
  }

  void silence() {
    listen.setSelected(false);
    playSong();
  }

  private void row(String label, String key, Function<FieldControl.Receiver, FieldControl> maker) {
    FieldControl control =
        maker.apply(
            (value, last) -> {
              shell
                  .dialogs()
                  .runOrShowError(
                      () ->
                          script.document().change(label, source -> source.withHeader(key, value)));
              listen.setSelected(listen.isSelected() || key.equals("song"));
              refresh();
            });
    control.component().setName("level " + label);
    controls.put(key, control);
    JLabel caption = new JLabel(label);
    caption.setLabelFor(control.component());
    add(caption);
    add(control.component(), key.equals("song") ? "split 2, w 0:0:, growx" : "w 0:0:");
    if (key.equals("song")) {
      add(listen, "growx 0");
    }
  }

  private void refresh() {
    Heading heading = script.level().heading();
    Map<String, String> values =
        Map.of(
            "place",
            heading.place(),
            "song",
            heading.song(),
            "rank",
            Integer.toString(heading.rank()));
    controls.forEach(
        (key, control) ->
            control
                .show()
                .accept(
                    values.getOrDefault(
                        key, script.type().header(script.document().source().text(), key))));
    if (listen.isSelected()) {
      playSong();
    }
  }

  private void playSong() {
    shell.host().audition(listen.isSelected() ? script.level().heading().song() : "");
  }

  private void askForEnding() {
    JTextArea story = new JTextArea(String.join("\n", script.level().heading().story()), 6, 44);
    if (shell
        .dialogs()
        .showPanel("Ending: up to six lines", new JScrollPane(story), story, "OK")
        .isPresent()) {
      script.document().change("Ending", source -> source.withHeader("ending", story.getText()));
    }
  }
}
