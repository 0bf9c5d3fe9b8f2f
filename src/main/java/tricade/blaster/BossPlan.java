package tricade.blaster;

import static tricade.blaster.Attack.BEAM;
import static tricade.blaster.Attack.BROOD;
import static tricade.blaster.Attack.CROSSFIRE;
import static tricade.blaster.Attack.CURTAIN;
import static tricade.blaster.Attack.FAN;
import static tricade.blaster.Attack.LUNGE;
import static tricade.blaster.Attack.RINGS;
import static tricade.blaster.Attack.ROCKS;
import static tricade.blaster.Attack.SPIRAL;
import static tricade.blaster.Attack.SWEEP;
import static tricade.blaster.Attack.TORPEDOES;
import static tricade.blaster.Attack.VOLLEY;
import static tricade.blaster.Bullet.Kind.NEEDLE;
import static tricade.blaster.Bullet.Kind.ORB;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * How a boss or a set piece is built and fights. Distances are in world units from its centre.
 *
 * @param homeY the row that it keeps to
 * @param muzzle how far below its centre its own fire leaves
 * @param armedStrength its strength outside Missions, if that is not its kind's
 * @param mounts where its parts are; in Missions it has none
 * @param phases its attacks in turn, for each phase; the phases share its health equally
 */
public record BossPlan(
    Role role,
    Roaming roaming,
    int homeY,
    int muzzle,
    int armedStrength,
    List<Mount> mounts,
    Armament partGun,
    List<List<Attack>> phases) {
  /** A set piece is armoured until its parts are gone, and leaves if that takes too long. */
  enum Role {
    BOSS,
    FLYING_SET_PIECE,
    GROUND_SET_PIECE
  }

  enum Roaming {
    FIGURE_OF_EIGHT,
    ABOVE_THE_SHIP,
    SWAYING,
    ON_THE_SPOT
  }

  public record Mount(int x, int y) {}

  private static final Map<EnemyKind, BossPlan> ALL =
      Map.of(
          EnemyKind.BOULDER,
              new BossPlan(
                  Role.FLYING_SET_PIECE,
                  Roaming.SWAYING,
                  190,
                  0,
                  0,
                  mounts(58, -16, 0, 48),
                  Armament.aimed(ORB, 1, 0, 220, 2.4),
                  List.of(List.of(ROCKS))),
          EnemyKind.BATTLESHIP,
              new BossPlan(
                  Role.GROUND_SET_PIECE,
                  Roaming.SWAYING,
                  210,
                  0,
                  0,
                  mounts(0, 72, 44, -8, 0, -88),
                  Armament.aimed(ORB, 2, 18, 220, 2.8),
                  List.of(List.of(TORPEDOES))),
          EnemyKind.TRAIN,
              new BossPlan(
                  Role.GROUND_SET_PIECE,
                  Roaming.ON_THE_SPOT,
                  250,
                  0,
                  0,
                  mounts(0, 136, 0, 70, 0, -70, 0, -136),
                  Armament.aimed(NEEDLE, 2, 14, 250, 2.6),
                  List.of(List.of(RINGS))),
          EnemyKind.WORM,
              new BossPlan(
                  Role.GROUND_SET_PIECE,
                  Roaming.FIGURE_OF_EIGHT,
                  200,
                  0,
                  0,
                  mounts(60, 60, 60, -60),
                  Armament.aimed(ORB, 2, 22, 220, 2.6),
                  List.of(List.of(BROOD, SPIRAL))),
          EnemyKind.GATE,
              new BossPlan(
                  Role.GROUND_SET_PIECE,
                  Roaming.ON_THE_SPOT,
                  150,
                  20,
                  0,
                  mounts(104, 20, 192, 12),
                  Armament.aimed(NEEDLE, 3, 15, 240, 2.8),
                  List.of(List.of(BEAM, CURTAIN))),
          EnemyKind.EXCAVATOR,
              new BossPlan(
                  Role.BOSS,
                  Roaming.SWAYING,
                  165,
                  64,
                  0,
                  mounts(92, 52),
                  Armament.aimed(ORB, 1, 0, 220, 2.6),
                  List.of(
                      List.of(ROCKS, FAN), List.of(LUNGE, ROCKS, FAN), List.of(RINGS, LUNGE, FAN))),
          EnemyKind.LEVIATHAN,
              new BossPlan(
                  Role.BOSS,
                  Roaming.FIGURE_OF_EIGHT,
                  180,
                  60,
                  0,
                  mounts(64, 44, 112, 8),
                  Armament.aimed(NEEDLE, 1, 0, 240, 3),
                  List.of(
                      List.of(SWEEP, FAN),
                      List.of(TORPEDOES, SWEEP),
                      List.of(RINGS, TORPEDOES, SWEEP))),
          EnemyKind.MATRIARCH,
              new BossPlan(
                  Role.BOSS,
                  Roaming.FIGURE_OF_EIGHT,
                  160,
                  48,
                  1400,
                  mounts(72, -16),
                  new Armament.Launcher(() -> EnemyKind.SPAWNLING, 2, 80, 2.4),
                  List.of(List.of(FAN), List.of(SPIRAL, LUNGE, FAN))),
          EnemyKind.DREADNOUGHT,
              new BossPlan(
                  Role.BOSS,
                  Roaming.ABOVE_THE_SHIP,
                  160,
                  68,
                  1200,
                  mounts(88, 40),
                  Armament.aimed(NEEDLE, 3, 20, 230, 2.6),
                  List.of(List.of(VOLLEY), List.of(BEAM, VOLLEY), List.of(CURTAIN, BEAM, VOLLEY))),
          EnemyKind.SOVEREIGN,
              new BossPlan(
                  Role.BOSS,
                  Roaming.SWAYING,
                  175,
                  70,
                  0,
                  mounts(58, 60, 92, -20, 138, 24),
                  Armament.aimed(ORB, 1, 0, 230, 3),
                  List.of(
                      List.of(VOLLEY, CURTAIN),
                      List.of(CROSSFIRE, BEAM),
                      List.of(TORPEDOES, SWEEP, RINGS),
                      List.of(CROSSFIRE, FAN, BEAM, SPIRAL))));

  static BossPlan of(EnemyKind kind) {
    return Objects.requireNonNull(ALL.get(kind));
  }

  boolean onGround() {
    return role == Role.GROUND_SET_PIECE;
  }

  /** From pairs of x and y. One that is off the middle stands for both sides. */
  private static List<Mount> mounts(int... pairs) {
    List<Mount> mounts = new ArrayList<>();
    for (int i = 0; i < pairs.length; i += 2) {
      mounts.add(new Mount(pairs[i], pairs[i + 1]));
      if (pairs[i] != 0) {
        mounts.add(new Mount(-pairs[i], pairs[i + 1]));
      }
    }
    return List.copyOf(mounts);
  }
}
