<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tricade-replay">
    <comment>Tricade replay</comment>
    <icon name="tricade"/>
    <glob pattern="*.replay"/>
    <magic><match type="string" offset="0" value="Tricade replay\n"/></magic>
  </mime-type>
  <mime-type type="application/x-tricade-level">
    <comment>Tricade level</comment>
    <icon name="tricade"/>
    <glob pattern="*.level"/>
    <sub-class-of type="text/plain"/>
  </mime-type>
  <mime-type type="application/x-tricade-stage">
    <comment>Tricade stage</comment>
    <icon name="tricade"/>
    <glob pattern="*.stage"/>
    <sub-class-of type="text/plain"/>
  </mime-type>
  <mime-type type="application/x-tricade-waves">
    <comment>Tricade world</comment>
    <icon name="tricade"/>
    <glob pattern="*.waves"/>
    <sub-class-of type="text/plain"/>
  </mime-type>
</mime-info>
