package tricade.gfx;

/** A rectangle of art pixels. */
public record Box(int x, int y, int width, int height) {
  /** A box of that size around a point. */
  public static Box around(int centreX, int centreY, int width, int height) {
    return new Box(centreX - width / 2, centreY - height / 2, width, height);
  }

  public int right() {
    return x + width;
  }

  public int bottom() {
    return y + height;
  }

  public int centreX() {
    return x + width / 2;
  }

  public int centreY() {
    return y + height / 2;
  }

  public boolean contains(int pointX, int pointY) {
    return pointX >= x && pointX < right() && pointY >= y && pointY < bottom();
  }

  /** The smallest box that holds both. */
  public Box union(Box other) {
    int left = Math.min(x, other.x);
    int top = Math.min(y, other.y);
    return new Box(
        left,
        top,
        Math.max(right(), other.right()) - left,
        Math.max(bottom(), other.bottom()) - top);
  }

  public int area() {
    return width * height;
  }

  /** Larger by so much on every side. */
  public Box grown(int margin) {
    return new Box(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
  }
}
