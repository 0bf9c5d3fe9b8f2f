package tricade.editor.shell.action;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JTextField;
import tricade.content.ContentType;
import tricade.content.FileNames;
import tricade.content.Pack;
import tricade.content.PackIndex;
import tricade.content.Songs;
import tricade.core.Ids;
import tricade.core.Numbers;
import tricade.editor.shell.document.PackOrder;
import tricade.editor.shell.frame.Shell;
import tricade.editor.shell.frame.Workbench;
import tricade.editor.shell.widget.Choices;
import tricade.editor.shell.widget.Dialogs;

/** Asks for the properties of a pack, or of several levels at once. */
record PackForms(Shell shell) {
  private static final String UNCHANGED = "(unchanged)";
  private static final String NONE = "(none)";

  Optional<PackIndex> describe(Path folder, Pack<?> pack) {
    PackIndex index = PackOrder.index(folder);
    JTextField name = Dialogs.textField("Name", pack.name());
    JTextField author = Dialogs.textField("Author", pack.author());
    PackIndex.About about = index.about();
    JTextField description = Dialogs.textField("Description", about.description());
    Map<String, String> covers = new LinkedHashMap<>(Map.of("", NONE));
    pack.parsedLevels()
        .forEach(parsed -> covers.put(FileNames.lastPart(parsed.file()), parsed.title()));
    JComboBox<String> cover =
        Choices.of("Cover", List.copyOf(covers.keySet()), file -> covers.getOrDefault(file, ""));
    covers.keySet().stream().filter(about::isCover).forEach(cover::setSelectedItem);
    JComboBox<String> song =
        Choices.of(
            "Song (Bricks)",
            Stream.concat(Stream.of(""), Songs.ALL.stream()).toList(),
            id -> id.isEmpty() ? NONE : Ids.label(id));
    song.setSelectedItem(about.song());
    song.addActionListener(event -> shell.host().audition(Choices.chosen(song)));
    boolean accepted =
        shell.dialogs().showForm("Pack properties", "OK", name, author, description, cover, song);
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
    Map<String, JComboBox<String>> fields = new LinkedHashMap<>();
    for (Workbench.Property property : shell.windows().workbench(type).properties()) {
      JComboBox<String> field =
          new JComboBox<>(
              Stream.concat(Stream.of(UNCHANGED), property.choices().stream())
                  .toArray(String[]::new));
      field.setName(property.label());
      field.setEditable(property.choices().isEmpty());
      fields.put(property.key(), field);
    }
    Map<String, String> header = new LinkedHashMap<>();
    if (shell
        .dialogs()
        .showForm(
            "Properties of " + Numbers.count(levels, type.noun()),
            "Set",
            fields.values().toArray(JComponent[]::new))) {
      fields.forEach(
          (key, field) ->
              header.put(
                  key,
                  String.valueOf(
                      field.isEditable() ? field.getEditor().getItem() : field.getSelectedItem())));
      header.values().removeIf(UNCHANGED::equals);
    }
    return header;
  }
}
