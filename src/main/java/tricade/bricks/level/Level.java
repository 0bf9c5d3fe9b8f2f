package tricade.bricks.level;

import tricade.core.Text;

/** One level. Name and author are always a single line, whatever was pasted into them. */
public record Level(String name, String author, Rules rules, Layout layout, Extras extras) {
  public static final Level BLANK =
      new Level(
          "", "", Rules.DEFAULT, Layout.of(Layout.USUAL_COLUMNS, spot -> Cell.EMPTY), Extras.NONE);

  public Level {
    name = Text.oneLine(name);
    author = Text.oneLine(author);
  }

  public boolean hasSomethingToBreak() {
    return rules.hasBoss() || !layout.bricks(Brick::required).isEmpty();
  }

  public BossPlace bossPlace() {
    BossSetup setup = rules.bossSetup();
    return new BossPlace(rules.boss(), layout.columns(), setup.across(), setup.down());
  }

  public Level withBossSetup(BossSetup setup) {
    return new Level(name, author, rules.withBossSetup(setup), layout, extras);
  }

  public Level withName(String newName) {
    return new Level(newName, author, rules, layout, extras);
  }

  public Level withLayout(Layout newLayout) {
    return new Level(name, author, rules, newLayout, extras);
  }
}
