package tricade.play.run;

import tricade.core.Snapshot;
import tricade.core.Text;

/**
 * The replay that a run is racing. The run carries all of it, so that it can be continued whatever
 * becomes of the file.
 *
 * @param name who played it; empty if that is not known
 * @param replay the bytes of its file, in Base64
 */
public record Rival(String name, String replay) {
  public Snapshot snapshot() {
    return Snapshot.builder().put("name", name).put("replay", replay).build();
  }

  static Rival restore(Snapshot saved) {
    return new Rival(Text.oneLine(saved.text("name")), saved.text("replay"));
  }
}
