package tricade.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import javax.sound.sampled.SourceDataLine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tricade.blaster.BlasterEvent;
import tricade.bricks.BricksEvent;
import tricade.core.BadInput;
import tricade.core.Ids;
import tricade.invaders.InvadersEvent;
import tricade.language.Message;
import tricade.testing.Recording;

class MixerTest {
  private long now;
  private final Mixer mixer = new Mixer(() -> now);

  @ParameterizedTest
  @CsvSource({
    "paddle_bounce,0,980",
    "brick_broken,0,1470",
    "metal_hit,0,1950",
    "brick_broken,7,2202.5"
  })
  void thePingsHaveTheirPitches(String name, int semitones, double hertz) {
    mixer.play("bricks", name, 0, semitones);
    assertThat(Recording.of(mixer, 0.1).hertz()).isCloseTo(hertz, within(hertz / 200));
  }

  @Test
  void anEffectStartsInTheNextBlockEchoesAndEndsInSilence() {
    mixer.play("bricks", "brick_broken", 0, 0);
    List<Integer> samples = Recording.of(mixer, 0.4).left();
    assertThat(Recording.peak(samples.subList(0, 4))).as("no click").isLessThan(200);
    assertThat(Recording.peak(samples.subList(0, Mixer.BLOCK))).isBetween(3000, 12_000);
    assertThat(Recording.peak(samples.subList(4000, 6000))).isBetween(200, 2000);
    assertThat(Recording.peak(samples.subList(12_000, 16_000))).isZero();
  }

  @Test
  void effectsArePannedAndFollowTheVolume() {
    mixer.play("bricks", "metal_hit", -0.8, 0);
    Recording loud = Recording.of(mixer, 0.5);
    assertThat(Recording.peak(loud.left())).isGreaterThan(5 * Recording.peak(loud.right()));
    mixer.volumes(0, 0.5);
    mixer.play("bricks", "metal_hit", -0.8, 0);
    assertThat(Recording.of(mixer, 0.5).peak()).isCloseTo(loud.peak() / 4, within(5));
    mixer.volumes(0, 0);
    mixer.music("title", false);
    mixer.play("bricks", "life_lost", 0, 0);
    assertThat(Recording.of(mixer, 1).peak()).isZero();
  }

  @Test
  void thirtyTwoLoudEffectsOverMusicDoNotClip() {
    mixer.music("boss", false);
    int peak = 0;
    for (int i = 0; i < 40; i++) {
      mixer.play("blaster", "boss_killed", 0, i % 5);
      peak = Math.max(peak, Recording.of(mixer, 0.001).peak());
    }
    assertThat(Math.max(peak, Recording.of(mixer, 1).peak())).isBetween(20_000, 32_200);
  }

  @Test
  void soundsThatAStallHasMadeLateAreDropped() {
    mixer.play("bricks", "life_lost", 0, 0);
    now += 1_000_000_000;
    assertThat(Recording.of(mixer, 0.2).peak()).isZero();
  }

  @Test
  void pausedMusicFadesWithoutAClickAndResumes() {
    mixer.music("invaders", false);
    Recording.of(mixer, 1);
    mixer.music("invaders", true);
    List<Integer> fade = Recording.of(mixer, 0.2).left();
    int last = IntStream.range(0, fade.size()).filter(i -> fade.get(i) != 0).max().orElseThrow();
    assertThat(last).isBetween(500, 3000);
    assertThat(Recording.peak(fade.subList(last - 20, last))).isLessThan(300);
    mixer.music("invaders", false);
    assertThat(Recording.of(mixer, 0.5).peak()).isGreaterThan(1000);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "title",
        "bricks",
        "bricks-2",
        "bricks-3",
        "bricks-4",
        "invaders",
        "blaster",
        "boss",
        "voyage-mine",
        "voyage-ocean",
        "voyage-city",
        "voyage-hive",
        "voyage-fortress",
        "onslaught-1",
        "onslaught-2",
        "onslaught-3",
        "onslaught-4"
      })
  void everyThemeIsLongAndHasSeveralVoices(String name) {
    assertThat(SoundFiles.song(name).length()).isGreaterThanOrEqualTo(45);
    assertThat(SoundFiles.song(name).notes().stream().map(Sound.Note::instrument).distinct())
        .hasSizeGreaterThanOrEqualTo(4);
  }

  @Test
  void aLoopIsTheSameAsItsNotesWrittenOutTwice() {
    Sound once = SoundFiles.song("round-start");
    List<Sound.Note> twice = new ArrayList<>(once.notes());
    once.notes()
        .forEach(
            note ->
                twice.add(
                    new Sound.Note(
                        note.start() + once.length(),
                        note.length(),
                        note.pitches(),
                        note.instrument(),
                        note.level())));
    Playback looped = new Playback(once, true, 0, 0, 1);
    Playback written = new Playback(new Sound(twice, 0), false, 0, 0, 1);
    for (int block = 0; block < 1.9 * once.length() * Mixer.RATE / Mixer.BLOCK; block++) {
      float[][] out = new float[3][2 * Mixer.BLOCK];
      looped.addTo(out[0], out[2], 1);
      written.addTo(out[1], out[2], 1);
      assertThat(out[0]).containsExactly(out[1], within(1e-4f));
    }
  }

  @Test
  void everyEventHasASoundOfItsOwn() {
    List<Sound> sounds = new ArrayList<>();
    Map.of(
            "bricks",
            Ids.all(List.of(BricksEvent.values())),
            "invaders",
            Ids.all(List.of(InvadersEvent.values())),
            "blaster",
            Ids.all(List.of(BlasterEvent.values())),
            "menu",
            List.of(
                "move", "confirm", "back", "pause", "resume", "type", "notice", "console",
                "rewind"))
        .forEach((bank, names) -> names.forEach(name -> sounds.add(SoundFiles.effect(bank, name))));
    assertThat(sounds).doesNotHaveDuplicates().allMatch(sound -> !sound.notes().isEmpty());
  }

  @Test
  void soundReturnsWithALostDevice() throws InterruptedException {
    AtomicInteger opened = new AtomicInteger();
    AtomicInteger closed = new AtomicInteger();
    CountDownLatch heard = new CountDownLatch(10);
    Speaker speaker =
        new Speaker(
            mixer,
            () ->
                new Speaker.Device() {
                  private final boolean dies = opened.incrementAndGet() == 1;

                  @Override
                  public boolean write(byte[] block) {
                    if (!dies && !Arrays.equals(block, new byte[block.length])) {
                      heard.countDown();
                    }
                    return !dies;
                  }

                  @Override
                  public void close() {
                    closed.incrementAndGet();
                  }
                });
    mixer.music("title", false);
    Thread thread = new Thread(speaker);
    thread.start();
    assertThat(heard.await(20, TimeUnit.SECONDS)).isTrue();
    speaker.stop();
    thread.join();
    assertThat(List.of(opened.get(), closed.get())).containsExactly(2, 2);
  }

  @Test
  void aLineThatTakesNothingCountsAsLostWithoutBeingWrittenTo() {
    SourceDataLine full =
        (SourceDataLine)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {SourceDataLine.class},
                (proxy, method, arguments) -> {
                  assertThat(method.getName()).isEqualTo("available");
                  return 0;
                });
    assertThat(new SystemDevice(full).write(new byte[1024])).isFalse();
  }

  @Test
  void theSpeakerSaysWhyItIsSilent() throws InterruptedException {
    Speaker speaker =
        new Speaker(
            mixer,
            () -> {
              throw new BadInput("unplugged");
            });
    Thread thread = new Thread(speaker);
    thread.start();
    tricade.testing.Desktop.await(
        "a cause", () -> speaker.problem().map(Message::english).equals(Optional.of("unplugged")));
    speaker.stop();
    thread.join();
  }
}
