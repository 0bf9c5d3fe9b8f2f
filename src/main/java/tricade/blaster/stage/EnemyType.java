package tricade.blaster.stage;

import static tricade.language.Messages.msg;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tricade.content.shooter.Definitions;
import tricade.core.Ids;

/** Anything that can be shot: one of the built-in kinds, or a boss from a file. */
public sealed interface EnemyType permits EnemyKind, BossDesign {
  /** Its name in files, saved runs and the console. */
  String id();

  /** The name of its sprites, by which events tell of it. */
  String sprite();

  int halfWidth();

  int halfHeight();

  int strength();

  int points();

  /** A ship flies over what is on the ground. */
  boolean onGround();

  Movement movement();

  /** The gun that it fires by itself as it flies. */
  Optional<Gun> gun();

  default boolean isBoss() {
    return this instanceof BossDesign;
  }

  /** Every kind, and then those bosses. */
  static List<EnemyType> all(Definitions<BossDesign> definitions) {
    return Stream.<EnemyType>concat(EnemyKind.ALL.stream(), definitions.bosses().values().stream())
        .toList();
  }

  static EnemyType named(String name, Definitions<BossDesign> definitions) {
    return Ids.find(
        // Translators: A kind of enemy.
        name, quoted -> msg("unknown kind %s", quoted), all(definitions), EnemyType::id);
  }
}
