<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>unofficial.culica.culica</id>
  <name>Culica</name>
  <summary>Play CuChess and CuBar on the surface of a cube</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>
      CuChess is chess wrapped round two joined cubes. CuBar is a rummy-like game with hidden racks. Play either against
      the computer or at one screen, with the cube laid flat and every move over an edge drawn.
    </p>
    <p>This app is unofficial.</p>
  </description>
  <url type="homepage">@HOMEPAGE@</url>
  <launchable type="desktop-id">culica.desktop</launchable>
  <provides>
    <binary>culica</binary>
    <binary>culica-cli</binary>
    <mediatype>application/x-culica</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
