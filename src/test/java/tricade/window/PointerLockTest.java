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
    assertThat(follow(1200, 640, 1210, 640, 1220, 640, 1230, 1240, 300)).isEqualTo(300);
    assertThat(moves).hasSize(3);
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
