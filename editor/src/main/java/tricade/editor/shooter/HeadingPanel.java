package tricade.editor.shooter;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;
import tricade.content.shooter.Heading;
import tricade.content.shooter.ShooterLevel;
import tricade.editor.shell.frame.Shell;
import tricade.editor.shell.frame.Workbench;
import tricade.editor.shell.widget.Answer;
import tricade.editor.shell.widget.FormPanel;
import tricade.editor.shell.widget.Icons;
import tricade.editor.shell.widget.Panels;
import tricade.editor.shell.widget.Texts;
import tricade.editor.shooter.script.Script;
import tricade.language.Message;

/**
 * What a stage or a world says of itself. A place is chosen by its picture, and a song plays as it
 * is chosen.
 */
final class HeadingPanel<T extends ShooterLevel<T, B>, B> extends FormPanel {
  private static final Message ENDING = msgc("of a story", "Ending");

  private final Shell shell;
  private final Script<T, B> script;
  private final Map<String, FieldControl> controls = new LinkedHashMap<>();
  private final JToggleButton listen = new JToggleButton(Icons.NOTE);

  HeadingPanel(Shell shell, ShooterBench<T, B> bench, Script<T, B> script) {
    super(new MigLayout("fillx, insets 8, wrap 2, gapy 2", "[][grow, fill]", "[center]"));
    this.shell = shell;
    this.script = script;
    add(Panels.heading(bench.type().term().label()), "span");
    row(msg("Name"), "name", FieldControl::text);
    for (Workbench.Property property : bench.properties()) {
      List<Option> options =
          property.choices().entrySet().stream()
              .map(
                  choice ->
                      new Option(
                          choice.getKey(),
                          choice.getValue(),
                          property.key().equals("place")
                              ? bench.pictureOfPlace(choice.getKey())
                              : null))
              .toList();
      row(
          property.label(),
          property.key(),
          receiver ->
              options.isEmpty()
                  ? FieldControl.text(receiver)
                  : FieldControl.oneOf(options, receiver));
    }
    JButton ending = Texts.text(new JButton(), msgc("of a story", "Ending…"));
    Texts.tip(ending, msg("What is told on the flight home, if a run ends with this level"));
    ending.addActionListener(event -> shell.dialogs().runOrShowError(this::askForEnding));
    add(ending, "skip, wmin pref");
    Texts.name(Texts.tip(listen, msg("Listen to the song")), msg("Listen to the song"));
    listen.addActionListener(event -> playSong());
    script.onChange(this::refresh);
    script.document().onChange(this::refresh);
    refresh();
  }

  void commit() {
    controls.values().forEach(control -> control.commit().run());
  }

  void silence() {
    listen.setSelected(false);
    playSong();
  }

  private void row(Message label, String key, Function<FieldControl.Receiver, FieldControl> maker) {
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
    control.component().setName("level " + label.english());
    controls.put(key, control);
    add(Texts.labelFor(control.component(), label));
    String width = control.component() instanceof JComboBox<?> ? "wmin pref" : "w 0:0:";
    add(control.component(), key.equals("song") ? "split 2, growx, " + width : width);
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
        .showPanel(
            msg("Ending: up to six lines"),
            new JScrollPane(story),
            Texts.name(story, ENDING),
            Answer.OK)
        .isPresent()) {
      script.document().change(ENDING, source -> source.withHeader("ending", story.getText()));
    }
  }
}
