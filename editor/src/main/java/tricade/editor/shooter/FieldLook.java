package tricade.editor.shooter;

import static java.util.Map.entry;
import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tricade.content.flight.Field;
import tricade.content.flight.Range;
import tricade.core.Bounds;
import tricade.core.Numbers;
import tricade.language.Message;

/**
 * How the inspector presents a value of a stage's or a world's lines.
 *
 * @param slider the likely values; a number outside them can still be typed
 */
public record FieldLook(Message label, Optional<Bounds> slider, Optional<Message> hint) {
  /** By the value's key. KEY/N is for the value of that key whose greatest is N. */
  private static final Map<String, FieldLook> ALL =
      Map.ofEntries(
          entry(
              "the time",
              look(msgc("setting", "Time"))
                  .sliding(0, 180)
                  .hinted(msg("When it sets out, in seconds"))),
          entry("kind", look(msgc("setting", "Enemy"))),
          entry("species", look(msgc("setting", "Species"))),
          entry("boss's name", look(msgc("setting", "Boss"))),
          entry("attack's name", look(msgc("setting", "Attack"))),
          entry("text", look(msgc("setting", "Name"))),
          entry("the count", look(msgc("setting", "Count")).sliding(1, 20)),
          entry("count", look(msgc("setting", "Count")).sliding(1, 40)),
          entry("the part's number", look(msgc("setting", "Parts"))),
          entry("path", look(msgc("setting", "Path"))),
          entry(
              "enter", look(msgc("setting", "Entry")).hinted(msg("The path on which they fly in"))),
          entry(
              "x",
              // Translators: The position from left to right.
              look(msgc("setting", "Across"))
                  .sliding(-640, 1280)
                  .hinted(msg("The screen is 1280 wide"))),
          entry(
              "y",
              // Translators: The position from top to bottom.
              look(msgc("setting", "Down"))
                  .sliding(-400, 720)
                  .hinted(msg("The screen is 720 high"))),
          entry(
              "step",
              look(msgc("setting", "Spacing"))
                  .sliding(-400, 400)
                  .hinted(msg("How far each is to the right of the one before"))),
          entry(
              "gap",
              look(msgc("setting", "Gap")).sliding(0, 400).hinted(msg("Between one and the next"))),
          entry(
              "gap/30",
              look(msgc("setting", "Gap"))
                  .sliding(0, 2)
                  .hinted(msg("Seconds between one and the next"))),
          entry("speed", look(msgc("setting", "Speed")).sliding(0, 600)),
          entry(
              "speed/10",
              look(msgc("setting", "Speed")).sliding(0.1, 3).hinted(msg("1 is its usual speed"))),
          entry(
              "side",
              look(msgc("setting", "Side")).hinted(msg("Right is the mirror image of left"))),
          entry("shape", look(msgc("setting", "Shape"))),
          entry("cargo", look(msgc("setting", "Cargo")).hinted(msg("What the last one drops"))),
          entry(
              // Translators: Followed by a box for each difficulty.
              "on", look(msgc("setting", "On")).hinted(msg("The difficulties on which it counts"))),
          entry("seconds", look(msgc("setting", "Seconds")).sliding(0, 60)),
          entry("seconds/60", look(msgc("setting", "Seconds")).sliding(0, 8)),
          entry("width", look(msgc("setting", "Width")).sliding(0, 1200)),
          entry(
              "sway",
              look(msgc("setting", "Sway"))
                  .sliding(-500, 500)
                  .hinted(msg("How far the way winds to either side"))),
          entry("wind", look(msgc("setting", "Wind")).sliding(-300, 300)),
          entry(
              "size",
              look(msgc("setting", "Size"))
                  .sliding(20, 300)
                  .hinted(msg("A ring's radius, or the distance between neighbours"))),
          entry("motion", look(msgc("setting", "Motion"))),
          entry(
              "delay",
              look(msgc("setting", "Delay")).sliding(0, 8).hinted(msg("Seconds before it begins"))),
          entry("view", look(msgc("setting", "Camera"))),
          entry(
              "dives",
              // Translators: Followed by a number of seconds.
              look(msgc("setting", "Dives every"))
                  .sliding(0.5, 10)
                  .hinted(msg("Seconds between dives"))),
          entry("look", look(msgc("setting", "Body"))),
          entry(
              "role",
              look(msgc("setting", "Role"))
                  .hinted(
                      msg(
                          "A set piece is armoured until its parts are gone, and leaves in the end"))),
          entry(
              "strength",
              look(msgc("setting", "Strength"))
                  .sliding(1, 4000)
                  .hinted(msg("A plain shot takes 1"))),
          entry(
              "strength/10000",
              look(msgc("setting", "Strength"))
                  .sliding(1, 300)
                  .hinted(msg("A plain shot takes 1"))),
          entry("points", look(msgc("setting", "Points")).sliding(0, 30000)),
          entry(
              "par",
              // Translators: A time to beat, as in golf.
              look(msgc("setting", "Par"))
                  .sliding(10, 180)
                  .hinted(msg("A kill within so many seconds pays a bonus"))),
          entry("phase", look(msgc("setting", "From phase")).sliding(1, 6)),
          entry("movement", look(msgc("setting", "Movement"))),
          entry(
              "shield",
              // Translators: A verb: whether this part protects the body.
              look(msgc("setting", "Shields"))
                  .hinted(msg("The body cannot be hurt while this part stands"))),
          entry(
              "rest",
              // Translators: A pause.
              look(msgc("setting", "Rest"))
                  .sliding(0, 4)
                  .hinted(msg("Seconds between two attacks"))),
          entry(
              "when",
              look(msgc("setting", "When")).hinted(msg("Exposed: once its last part is gone"))),
          entry(
              "every",
              look(msgc("setting", "Every"))
                  .sliding(0, 4)
                  .hinted(msg("Seconds between volleys; 0 for a single one"))),
          entry(
              "until",
              look(msgc("setting", "Until"))
                  .sliding(0, 8)
                  .hinted(msg("Seconds into the attack at which it stops; 0 for its end"))),
          entry("bullet", look(msgc("setting", "Shot"))),
          entry("accel", look(msgc("setting", "Speeds up")).sliding(-200, 200)),
          entry(
              "curve",
              // Translators: A verb: how much a shot bends in flight.
              look(msgc("setting", "Curves")).sliding(-90, 90).hinted(msg("Degrees a second"))),
          // Translators: Followed by a number of shots.
          entry("burst", look(msgc("setting", "Bursts into")).sliding(0, 20)),
          entry(
              "fuse",
              // Translators: As of a bomb.
              look(msgc("setting", "Fuse")).sliding(0.1, 3).hinted(msg("Seconds until it bursts"))),
          entry(
              "grow",
              look(msgc("setting", "Grows by"))
                  .sliding(-5, 5)
                  .hinted(msg("How many more each volley has"))),
          entry(
              "fan",
              // Translators: How far shots spread.
              look(msgc("setting", "Fan"))
                  .sliding(0, 120)
                  .hinted(msg("The gap between neighbours"))),
          entry(
              "aim",
              look(msgc("setting", "Aim")).hinted(msg("Mark is where the ship was at the signal"))),
          entry("angle", look(msgc("setting", "Angle")).sliding(-180, 180)),
          entry(
              "turn",
              // Translators: How fast a pattern of shots rotates.
              look(msgc("setting", "Turns")).sliding(-240, 240).hinted(msg("Degrees a second"))),
          entry(
              "swing",
              look(msgc("setting", "Swing")).sliding(-120, 120).hinted(msg("To either side"))),
          entry("rate", look(msgc("setting", "Swing rate")).sliding(0, 8)),
          // Translators: Where the shots come from.
          entry("from", look(msgc("setting", "From"))),
          entry("edge", look(msgc("setting", "Edge"))),
          entry(
              "hole",
              look(msgc("setting", "Hole"))
                  .sliding(0, 500)
                  .hinted(msg("The width of the way through"))),
          entry(
              "offset",
              look(msgc("setting", "Offset"))
                  .sliding(-400, 400)
                  .hinted(msg("Of the hole from the ship"))),
          entry(
              "shift",
              look(msgc("setting", "Shift"))
                  .sliding(-400, 400)
                  .hinted(msg("With each further one"))),
          entry("sweep", look(msgc("setting", "Sweep")).sliding(-200, 200)),
          entry("height", look(msgc("setting", "Height")).sliding(40, 400)),
          entry("slant", look(msgc("setting", "Slant")).sliding(-150, 150)));

  /** Empty for a word that is not to be changed, such as a keyword. */
  static Optional<FieldLook> of(Field field) {
    String most =
        field.setting().range() instanceof Range.Numeric range
            ? Numbers.plain(range.bounds().max())
            : "";
    return Optional.ofNullable(ALL.get(field.key() + "/" + most)).or(() -> of(field.key()));
  }

  public static Optional<FieldLook> of(String key) {
    return Optional.ofNullable(ALL.get(key));
  }

  static Stream<Message> labels() {
    return ALL.values().stream().map(FieldLook::label);
  }

  private static FieldLook look(Message label) {
    return new FieldLook(label, Optional.empty(), Optional.empty());
  }

  private FieldLook sliding(double min, double max) {
    return new FieldLook(label, Optional.of(new Bounds(min, max)), hint);
  }

  private FieldLook hinted(Message text) {
    return new FieldLook(label, slider, Optional.of(text));
  }
}
