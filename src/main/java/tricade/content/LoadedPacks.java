package tricade.content;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentSkipListMap;
import org.jspecify.annotations.Nullable;
import tricade.core.BadInput;

/**
 * The levels that the console has loaded into one run. Each list is kept once, under an id that
 * follows from its text, so that snapshots and the log need only name it. Nothing is ever removed,
 * since an earlier part of the log may still name it. Safe on any thread.
 */
public final class LoadedPacks {
  private static final int MOST_MEGABYTES = 12;
  private static final int MOST_PACKS = 10_000;

  private final Map<String, RunContent> byId = new ConcurrentSkipListMap<>();

  /** Returns its id. Throws a {@link BadInput} if the run cannot carry that much. */
  public String add(RunContent content) {
    String id =
        UUID.nameUUIDFromBytes(String.join("\n", content.levels()).getBytes(UTF_8)).toString();
    if (!byId.containsKey(id)) {
      long length = content.length() + byId.values().stream().mapToLong(RunContent::length).sum();
      if (length > MOST_MEGABYTES << 20 || byId.size() >= MOST_PACKS) {
        throw new BadInput(
            "one run can load up to 10,000 packs and " + MOST_MEGABYTES + " MB; start another");
      }
      byId.put(id, content);
    }
    return id;
  }

  public RunContent get(String id) {
    RunContent content = byId.get(id);
    if (content == null) {
      throw new BadInput("the run lacks the levels " + BadInput.quote(id));
    }
    return content;
  }

  public List<RunContent> all() {
    return List.copyOf(byId.values());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LoadedPacks packs && byId.equals(packs.byId);
  }

  @Override
  public int hashCode() {
    return byId.hashCode();
  }
}
