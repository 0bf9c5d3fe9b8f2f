package tricade.desktop;

import static tricade.language.Messages.tr;

import java.awt.Desktop;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;

/** The desktop's own view of folders. */
public final class FileManager {
  private FileManager() {}

  /** Returns at once. If the desktop cannot show the folder, the player is told where it is. */
  public static void open(Path folder, Consumer<String> notices) {
    ForkJoinPool.commonPool()
        .execute(
            () -> {
              try {
                Desktop.getDesktop().open(folder.toFile());
              } catch (IOException | UnsupportedOperationException | IllegalArgumentException e) {
                notices.accept(tr("No file manager could be started. The folder is %s", folder));
              }
            });
  }
}
