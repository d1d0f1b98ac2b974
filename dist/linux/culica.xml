<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-culica">
    <comment>Culica game</comment>
    <sub-class-of type="application/json"/>
    <icon name="culica"/>
    <glob pattern="*.culica"/>
  </mime-type>
</mime-info>
