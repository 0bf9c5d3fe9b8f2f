package tricade.content.shooter;

import java.util.List;
import java.util.Optional;

/** How one game's bosses are written under {@code [boss NAME]}. */
public interface BossFormat<B> {
  /** The words with which their lines begin. */
  List<String> keywords();

  /**
   * A mistake in one line goes to the findings; one in the whole is thrown as a {@link BadInput}.
   */
  Optional<B> read(BossLines lines);

  List<String> write(B boss);
}
