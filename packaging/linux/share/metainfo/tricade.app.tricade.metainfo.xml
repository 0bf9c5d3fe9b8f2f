<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>tricade.app.tricade</id>
  <name>Tricade</name>
  <summary>A retro arcade for the desktop</summary>
  <description>
    <p>
      One window holds three games, for one player or two, with gamepads and chip music. Every run
      is saved as you play, and every game has a daily run and replays that a friend can race.
    </p>
    <ul>
      <li>Bricks: a campaign, a run that you build, and duels</li>
      <li>Invaders: a campaign in 3D, the classic game, and a siege</li>
      <li>Blaster: a voyage with a ship that you fit out, missions, and an endless flight</li>
      <li>An editor that makes levels for all three</li>
    </ul>
  </description>
  <launchable type="desktop-id">tricade.desktop</launchable>
  <provides>
    <binary>tricade</binary>
    <mediatype>application/x-tricade-replay</mediatype>
    <mediatype>application/x-tricade-level</mediatype>
    <mediatype>application/x-tricade-stage</mediatype>
    <mediatype>application/x-tricade-waves</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
