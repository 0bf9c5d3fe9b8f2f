package tricade.play;

import org.jspecify.annotations.Nullable;
import tricade.content.LoadedPacks;
import tricade.content.RunContent;
import tricade.core.Edition;
import tricade.core.Snapshot;

/**
 * The content that a setup holds, and the rules that go with it.
 *
 * @param pack the levels that the player chose, if any
 * @param own what the mode plays where no pack applies; null until the run begins
 * @param loaded what the console has loaded since
 */
public record RunLevels(
    @Nullable RunContent pack, @Nullable RunContent own, LoadedPacks loaded, Edition edition) {
  static RunLevels of(@Nullable RunContent pack) {
    return new RunLevels(pack, null, new LoadedPacks(), Edition.LATEST);
  }

  /** For another run, which takes the game's own levels as they are then. */
  RunLevels chosenOnly() {
    return of(pack);
  }

  void save(Snapshot.Builder saved) {
    saved
        .put("edition", edition)
        .putIfPresent("pack", pack, RunContent::snapshot)
        .putIfPresent("content", own, RunContent::snapshot)
        .putAll("loaded", loaded.all(), RunContent::snapshot);
  }

  static RunLevels restore(Snapshot saved) {
    LoadedPacks loaded = new LoadedPacks();
    if (saved.has("loaded")) {
      saved.list("loaded", RunContent::restore).forEach(loaded::add);
    }
    return new RunLevels(
        saved.has("pack") ? RunContent.restore(saved.part("pack")) : null,
        saved.has("content") ? RunContent.restore(saved.part("content")) : null,
        loaded,
        saved.has("edition") ? saved.choice("edition", Edition.class) : Edition.RELEASE_2);
  }
}
