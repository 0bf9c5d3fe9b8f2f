package tricade.editor.shell.action;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgn;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JTextField;
import tricade.content.ContentType;
import tricade.content.FileNames;
import tricade.content.Pack;
import tricade.content.PackIndex;
import tricade.content.Songs;
import tricade.editor.shell.document.PackOrder;
import tricade.editor.shell.frame.Shell;
import tricade.editor.shell.frame.Workbench;
import tricade.editor.shell.widget.Answer;
import tricade.editor.shell.widget.Choices;
import tricade.editor.shell.widget.Dialogs;
import tricade.editor.shell.widget.Texts;
import tricade.language.Message;
import tricade.shipped.ShippedNames;

/** Asks for the properties of a pack, or of several levels at once. */
record PackForms(Shell shell) {
  private static final Message UNCHANGED = msg("(unchanged)");
  private static final Message NONE = msg("(none)");

  Optional<PackIndex> describe(Path folder, Pack<?> pack) {
    PackIndex index = PackOrder.index(folder);
    JTextField name = Dialogs.textField(msg("Name"), pack.name());
    JTextField author = Dialogs.textField(msg("Author"), pack.author());
    PackIndex.About about = index.about();
    JTextField description = Dialogs.textField(msg("Description"), about.description());
    Map<String, Message> covers = new LinkedHashMap<>(Map.of("", NONE));
    pack.parsedLevels()
        .forEach(
            parsed ->
                covers.put(FileNames.lastPart(parsed.file()), Message.verbatim(parsed.title())));
    JComboBox<String> cover =
        Choices.of(
            // Translators: The level whose picture stands for the pack.
            msg("Cover"), List.copyOf(covers.keySet()), file -> covers.getOrDefault(file, NONE));
    covers.keySet().stream().filter(about::isCover).forEach(cover::setSelectedItem);
    JComboBox<String> song =
        Choices.of(
            msg("Song (Bricks)"),
            Stream.concat(Stream.of(""), Songs.ALL.stream()).toList(),
            id -> id.isEmpty() ? NONE : ShippedNames.SONGS.of(id));
    song.setSelectedItem(about.song());
    song.addActionListener(event -> shell.host().audition(Choices.chosen(song)));
    boolean accepted =
        shell
            .dialogs()
            .showForm(msg("Pack properties"), Answer.OK, name, author, description, cover, song);
    shell.host().audition("");
    return Optional.of(
            new PackIndex(name.getText(), author.getText(), index.order(), index.otherLines())
                .withAbout(
                    new PackIndex.About(
                        description.getText(), Choices.chosen(cover), Choices.chosen(song))))
        .filter(described -> accepted);
  }

  /** The values that are to change, by their keys. */
  Map<String, String> properties(ContentType<?> type, int levels) {
    Map<String, JComponent> fields = new LinkedHashMap<>();
    Map<String, Supplier<Optional<String>>> values = new LinkedHashMap<>();
    for (Workbench.Property property : shell.windows().workbench(type).properties()) {
      if (property.choices().isEmpty()) {
        JComboBox<String> typed = new JComboBox<>(new String[] {UNCHANGED.shown()});
        typed.setEditable(true);
        typed.setName(property.label().english());
        fields.put(property.key(), Texts.name(typed, property.label()));
        values.put(
            property.key(),
            () ->
                Optional.of(String.valueOf(typed.getEditor().getItem()))
                    .filter(text -> !text.equals(typed.getItemAt(0))));
      } else {
        JComboBox<String> chosen =
            Choices.of(
                property.label(),
                Stream.concat(Stream.of(""), property.choices().keySet().stream()).toList(),
                id -> property.choices().getOrDefault(id, UNCHANGED));
        fields.put(property.key(), chosen);
        values.put(
            property.key(), () -> Optional.of(Choices.chosen(chosen)).filter(id -> !id.isEmpty()));
      }
    }
    Map<String, String> header = new LinkedHashMap<>();
    if (shell
        .dialogs()
        .showForm(
            msgn("Properties of %d level", "Properties of %d levels", levels),
            Answer.SET,
            fields.values().toArray(JComponent[]::new))) {
      values.forEach((key, value) -> value.get().ifPresent(text -> header.put(key, text)));
    }
    return header;
  }
}
