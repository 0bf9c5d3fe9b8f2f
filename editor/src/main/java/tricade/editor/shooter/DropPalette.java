package tricade.editor.shooter;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;

import java.awt.Font;
import java.awt.Point;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.swing.DefaultListCellRenderer;
import javax.swing.Icon;
import javax.swing.JList;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import tricade.core.Numbers;
import tricade.core.World;
import tricade.editor.shell.document.Phrases;
import tricade.editor.shell.widget.ActionFactory;
import tricade.editor.shell.widget.Dialogs;
import tricade.editor.shell.widget.Texts;
import tricade.gfx.Bitmap;
import tricade.language.Message;

/**
 * Pictures of things to add to a level. One is dragged onto the canvas, or added at its middle with
 * Enter or a double click.
 */
public final class DropPalette extends JList<DropPalette.Item> {
  public static final int PICTURE_WIDTH = 50;
  public static final int PICTURE_HEIGHT = 30;

  private static final Point2D MIDDLE = new Point(World.WIDTH / 2, 240);

  private static final int LEAST_CELL_WIDTH = PICTURE_WIDTH + 9;

  /** Two to a row. Only a name that a designer made up is longer. */
  private static final int MOST_CELL_WIDTH = 148;

  private final FieldCanvas canvas;
  private final Consumer<Runnable> attempt;
  private Target other = new Target() {};

  /** From a press of the mouse to its release, or to Escape. */
  private boolean held;

  /** Where else than on the canvas an item can be dropped. The events are the palette's own. */
  public interface Target {
    default void carried(MouseEvent event) {}

    /** The drag is over, wherever that is. */
    default void letGo() {}

    /** Says whether it was dropped here, and is to set out towards the canvas's middle. */
    default boolean dropped(MouseEvent event) {
      return false;
    }
  }

  /**
   * Where an item was let go.
   *
   * @param at in world units
   * @param setsOutNow whether it is to start at the moment shown, and not to be at that place by
   *     then
   */
  public record Drop(Point2D at, boolean setsOutNow) {}

  public record Item(String id, Message label, Message hint, Icon picture, Consumer<Drop> add) {
    public Item(
        String id, Message label, Message hint, Supplier<Bitmap> bitmap, Consumer<Drop> add) {
      this(id, label, hint, Option.picture(bitmap, PICTURE_WIDTH, PICTURE_HEIGHT), add);
    }

    @Override
    public String toString() {
      return Dialogs.asPlainText(label.shown());
    }
  }

  /** The consumer runs an edit, and tells the designer if it is refused. */
  public DropPalette(
      Message name, FieldCanvas canvas, Consumer<Runnable> attempt, Consumer<Message> status) {
    this.canvas = canvas;
    this.attempt = attempt;
    setName(name.english());
    Texts.name(this, name);
    ActionFactory.leaveClipboardKeysToMenus(this);
    setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    setLayoutOrientation(HORIZONTAL_WRAP);
    setVisibleRowCount(0);
    Texts.follow(this, this::fitCells);
    setFixedCellHeight(PICTURE_HEIGHT + 16);
    DefaultListCellRenderer label = new DefaultListCellRenderer();
    setCellRenderer(
        (list, item, index, selected, focused) -> {
          label.getListCellRendererComponent(list, item, index, selected, focused);
          label.setBorder(null);
          label.setFont(cellFont());
          label.setIcon(item.picture());
          label.setIconTextGap(1);
          label.setHorizontalAlignment(SwingConstants.CENTER);
          label.setHorizontalTextPosition(SwingConstants.CENTER);
          label.setVerticalTextPosition(SwingConstants.BOTTOM);
          label.setToolTipText(tr("%1$s: %2$s", item, item.hint()));
          return label;
        });
    ActionFactory.onKey(this, "ENTER", () -> addSelected(new Drop(MIDDLE, false)));
    addListSelectionListener(
        event ->
            Optional.ofNullable(getSelectedValue())
                .filter(item -> isFocusOwner() || event.getValueIsAdjusting())
                .ifPresent(
                    item ->
                        status.accept(
                            Phrases.joined(
                                " • ",
                                msg("%1$s: %2$s", item.label(), item.hint()),
                                // Translators: "it" is something in the palette.
                                msg("Drag it onto the picture, or press Enter.")))));
    addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            held = true;
          }

          @Override
          public void mouseReleased(MouseEvent event) {
            if (held) {
              letGo();
              drop(event);
            }
          }
        });
  }

  public void alsoDropOn(Target target) {
    other = target;
  }

  /** It does nothing if the names are those that it has. */
  public void show(List<Item> items) {
    List<String> shown =
        IntStream.range(0, getModel().getSize())
            .mapToObj(index -> getModel().getElementAt(index).id())
            .toList();
    if (!shown.equals(items.stream().map(Item::id).toList())) {
      String chosen = getSelectedValue() == null ? "" : getSelectedValue().id();
      setListData(items.toArray(Item[]::new));
      fitCells();
      items.stream()
          .filter(item -> item.id().equals(chosen))
          .forEach(item -> setSelectedValue(item, false));
    }
  }

  /** The list itself gets no drags, or it would select whatever they pass over. */
  @Override
  protected void processMouseMotionEvent(MouseEvent event) {
    if (event.getID() != MouseEvent.MOUSE_DRAGGED) {
      super.processMouseMotionEvent(event);
    } else if (held) {
      canvas.carry(
          getSelectedValue() == null ? null : getSelectedValue().picture(),
          SwingUtilities.convertPoint(this, event.getPoint(), canvas));
      other.carried(event);
    }
  }

  @Override
  protected void processKeyEvent(KeyEvent event) {
    if (held && event.getKeyCode() == KeyEvent.VK_ESCAPE) {
      letGo();
      event.consume();
    }
    super.processKeyEvent(event);
  }

  private void letGo() {
    held = false;
    canvas.carry(null, new Point());
    other.letGo();
  }

  private void drop(MouseEvent event) {
    Point at = SwingUtilities.convertPoint(this, event.getPoint(), canvas);
    if (canvas.isShowing() && canvas.contains(at)) {
      addSelected(new Drop(canvas.toWorld(at), false));
    } else if (other.dropped(event)) {
      addSelected(new Drop(MIDDLE, true));
    } else if (event.getClickCount() == 2) {
      addSelected(new Drop(MIDDLE, false));
    }
  }

  private void addSelected(Drop drop) {
    Item item = getSelectedValue();
    if (item != null) {
      attempt.accept(() -> item.add().accept(drop));
      canvas.requestFocusInWindow();
    }
  }

  private Font cellFont() {
    return getFont().deriveFont(9.5f);
  }

  private void fitCells() {
    int widest =
        IntStream.range(0, getModel().getSize())
            .mapToObj(index -> getModel().getElementAt(index).toString())
            .mapToInt(getFontMetrics(cellFont())::stringWidth)
            .max()
            .orElse(0);
    setFixedCellWidth(Numbers.clamp(widest + 2, LEAST_CELL_WIDTH, MOST_CELL_WIDTH));
  }
}
