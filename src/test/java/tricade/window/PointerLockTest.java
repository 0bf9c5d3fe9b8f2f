package tricade.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Dimension;
import java.awt.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tricade.core.Bounds;

class PointerLockTest {
  private static final Dimension CANVAS = new Dimension(1280, 720);
  private final List<Point> moves = new ArrayList<>();
  private Point mouse = new Point(640, 360);
  private Viewport viewport = Viewport.fit(1280, 720, 1, false);
  private final PointerLock lock = new PointerLock(true, () -> viewport, moves::add);

  private int follow(int... xs) {
    return Arrays.stream(xs)
        .map(x -> lock.follow(new Point(x, 360), CANVAS).x)
        .reduce(0, (earlier, later) -> later);
  }

  private void lockInTheMiddle() {
    follow(640);
    lock.setLocked(true);
  }

  @Test
  void aSweepIsBroughtBackAndStillSteersToTheEdge() {
    lockInTheMiddle();
    assertThat(follow(900, 1200)).isEqualTo(1200);
    assertThat(moves).containsExactly(new Point(640, 360));
    assertThat(follow(1230, 640)).as("a late report counts, the way back does not").isEqualTo(1230);
    assertThat(follow(840)).isEqualTo(1280);
    assertThat(follow(830)).as("turning round acts at once").isEqualTo(1270);
  }

  @Test
  void anOvershootIsForgottenOnceThePaddleIsAtTheWall() {
    lockInTheMiddle();
    assertThat(follow(100, 640)).isEqualTo(100);
    lock.keepWithin(new Bounds(376, 1280));
    assertThat(follow(650)).isEqualTo(386);
    assertThat(follow(400)).isEqualTo(376);
  }

  @Test
  void theRangeFollowsThePicturesPlaceAndDensity() {
    viewport = new Viewport(320, 180, 1920, 1080, 2);
    lockInTheMiddle();
    lock.keepWithin(new Bounds(400, 1280));
    assertThat(follow(330)).isEqualTo(460);
  }

  @Test
  void afterAPauseThePointerIsWhereItShows() {
    lockInTheMiddle();
    follow(1200, 640);
    lock.setLocked(false);
    assertThat(follow(1400)).isEqualTo(1400);
    assertThat(moves).hasSize(1);
  }

  @Test
  void aTabletIsLeftAlone() {
    lockInTheMiddle();
    for (int x = 950; x < 1200; x += 10) {
      assertThat(follow(x)).isEqualTo(x);
      if (x > 950 && lock.isLocked()) {
        follow(640);
      }
    }
    assertThat(follow(300)).isEqualTo(300);
    assertThat(moves).hasSize(16);
  }

  @Test
  void aPenThatIsPutDownFarAwayIsLeftAloneToo() {
    lockInTheMiddle();
    for (int i = 0; i < 16; i++) {
      follow(1200 + i, 640);
    }
    assertThat(follow(1220)).isEqualTo(1220);
    assertThat(lock.isLocked()).isFalse();
  }

  @Test
  void aFlickKeepsTheLockAndAllItsSteps() {
    lockInTheMiddle();
    flick(0, 1, 20, 60, 130, 215, 240, 225, 210, 150, 70, 20);
    assertThat(lock.isLocked()).isTrue();
    flick(1, 0, 20, 90, 200, 330, 360, 345, 335, 150, 70, 20);
    assertThat(lock.isLocked()).isTrue();
    flick(-1, 0, 1280);
    assertThat(flick(1, 0, 330, 345, 335)).isEqualTo(1010);
  }

  /** Moves a mouse whose pointer goes where it is sent, and returns the x that counts. */
  private int flick(int across, int down, int... steps) {
    int x = 0;
    for (int step : steps) {
      moves.clear();
      mouse = new Point(mouse.x + across * step, mouse.y + down * step);
      x = lock.follow(mouse, CANVAS).x;
      if (!moves.isEmpty()) {
        mouse = moves.get(0);
        lock.follow(mouse, CANVAS);
      }
    }
    return x;
  }

  @Test
  void aSystemThatIgnoresTheMovesIsLeftAlone() {
    lockInTheMiddle();
    assertThat(follow(IntStream.range(1150, 1250).toArray())).isEqualTo(1249);
    assertThat(moves).hasSize(20);
    assertThat(follow(600)).isEqualTo(600);
  }

  @Test
  void aVeryFastSweepIsNotTakenForATablet() {
    lockInTheMiddle();
    for (int i = 0; i < 9; i++) {
      follow(940, 1240, 640);
    }
    assertThat(moves).hasSize(9);
    assertThat(lock.isLocked()).isTrue();
  }
}
