package tricade.editor.bricks.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tricade.gfx.Pictures;
import tricade.store.Disk;
import tricade.testing.Levels;

class PictureImportTest {
  @Test
  void aPictureKeepsItsProportionsAndHuesAndLosesItsBackdrop() {
    BufferedImage picture = Pictures.opaque(260, 40);
    Graphics2D g = picture.createGraphics();
    g.setBackground(Color.WHITE);
    g.clearRect(0, 0, 260, 40);
    g.setColor(new Color(0x900010));
    g.fillRect(20, 10, 40, 20);
    g.setColor(new Color(0x2050C0));
    g.fillRect(60, 20, 20, 10);
    assertThat(PictureImport.fit(picture, PictureImport.Options.usual(picture, 13)))
        .isEqualTo(Levels.of("././.RR/.RRB").layout());
  }

  @Test
  void whatIsNoPictureIsRefused(@TempDir Path folder) {
    Disk.write(folder.resolve("a.png"), "text");
    assertThatThrownBy(() -> PictureFile.read(folder.resolve("a.png")))
        .hasMessageContaining("it is not a PNG");
  }
}
