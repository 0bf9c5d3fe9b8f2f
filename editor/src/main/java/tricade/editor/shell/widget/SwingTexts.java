package tricade.editor.shell.widget;

import static tricade.language.Messages.tr;
import static tricade.language.Messages.trc;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.UIManager;

/** The texts of Swing's own parts. The JDK has them in few languages, and goes by the system's. */
public final class SwingTexts {
  private SwingTexts() {}

  /** For whatever is made, or has its look updated, from now on. */
  public static void install() {
    put(Answer.OK.label().shown(), "OptionPane.okButtonText");
    put(
        Answer.CANCEL.label().shown(),
        "OptionPane.cancelButtonText",
        "FileChooser.cancelButtonText",
        "FileChooser.cancelButtonToolTipText");
    put(
        tr("Close level"),
        "InternalFrame.closeButtonToolTip",
        "InternalFrameTitlePane.closeButtonText",
        "InternalFrameTitlePane.closeButtonAccessibleName",
        "TabbedPane.tabCloseToolTipText");
    put(
        trc("window", "Maximise"),
        "InternalFrame.maxButtonToolTip",
        "InternalFrameTitlePane.maximizeButtonText",
        "InternalFrameTitlePane.maximizeButtonAccessibleName");
    put(
        trc("window", "Restore"),
        "InternalFrame.restoreButtonToolTip",
        "InternalFrameTitlePane.restoreButtonText");
    put(
        trc("window", "Minimise"),
        "InternalFrame.iconButtonToolTip",
        "InternalFrameTitlePane.minimizeButtonText",
        "InternalFrameTitlePane.iconifyButtonAccessibleName");
    put(tr("Show hidden tabs"), "TabbedPane.moreTabsButtonToolTipText");
    installFileChooser();
    Accelerators.install();
  }

  private static void installFileChooser() {
    Mnemonics mnemonics = new Mnemonics();
    Map<String, String> labels = new LinkedHashMap<>();
    labels.put("lookIn", tr("Look in:"));
    labels.put("saveIn", tr("Save in:"));
    labels.put("fileName", tr("File name:"));
    labels.put("folderName", tr("Folder name:"));
    labels.put("filesOfType", tr("Files of type:"));
    labels.forEach(
        (key, text) -> {
          put(text, "FileChooser." + key + "LabelText");
          UIManager.put("FileChooser." + key + "LabelMnemonic", mnemonics.keyFor(text));
        });
    inChooser(
        trc("file chooser", "Open"),
        "openButtonText",
        "openButtonToolTipText",
        "directoryOpenButtonText",
        "directoryOpenButtonToolTipText");
    inChooser(Answer.SAVE.label().shown(), "saveButtonText", "saveButtonToolTipText");
    inChooser(tr("All files"), "acceptAllFileFilterText");
    inChooser(tr("Up one folder"), "upFolderToolTipText", "upFolderAccessibleName");
    inChooser(trc("file chooser", "Home"), "homeFolderToolTipText", "homeFolderAccessibleName");
    inChooser(
        tr("New folder"),
        "newFolderToolTipText",
        "newFolderAccessibleName",
        "newFolderActionLabelText");
    inChooser(
        trc("file chooser", "List"),
        "listViewButtonToolTipText",
        "listViewButtonAccessibleName",
        "listViewActionLabelText");
    inChooser(
        trc("file chooser", "Details"),
        "detailsViewButtonToolTipText",
        "detailsViewButtonAccessibleName",
        "detailsViewActionLabelText");
    inChooser(trc("menu", "View"), "viewMenuLabelText");
    inChooser(trc("file chooser", "Refresh"), "refreshActionLabelText");
    inChooser(
        trc("file chooser", "Files"), "filesListAccessibleName", "filesDetailsAccessibleName");
    inChooser(tr("Name"), "fileNameHeaderText");
    inChooser(tr("Size"), "fileSizeHeaderText");
    inChooser(trc("file chooser", "Type"), "fileTypeHeaderText");
    inChooser(trc("file chooser", "Modified"), "fileDateHeaderText");
    inChooser(pattern(tr("%s KB", "{0}")), "fileSizeKiloBytes");
    inChooser(pattern(tr("%s MB", "{0}")), "fileSizeMegaBytes");
    inChooser(pattern(tr("%s GB", "{0}")), "fileSizeGigaBytes");
    inChooser(
        tr("The folder could not be made."),
        "newFolderErrorText",
        "newFolderParentDoesntExistText");
    inChooser(
        tr("That did not work"), "renameErrorTitleText", "newFolderParentDoesntExistTitleText");
    inChooser(pattern(tr("%s could not be renamed.", "{0}")), "renameErrorText");
    inChooser(
        pattern(tr("%s could not be renamed: that name is taken.", "{0}")),
        "renameErrorFileExistsText");
  }

  /** Swing fills these in with MessageFormat, which takes a single apostrophe for a quote. */
  private static String pattern(String text) {
    return text.replace("'", "''");
  }

  private static void inChooser(String text, String... keys) {
    Stream.of(keys).forEach(key -> put(text, "FileChooser." + key));
  }

  private static void put(String text, String... keys) {
    Stream.of(keys).forEach(key -> UIManager.put(key, text));
  }
}
