<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.scarbook.Scarbook</id>
  <name>Scarbook</name>
  <summary>Character sheets for vampire tabletop games</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Scarbook authors</developer_name>
  <description>
    <p>
      Players keep their sheets in Scarbook, storytellers run their cast from it, and both print from it. It knows the
      rules, shows its working, saves every mark as it is made, and can undo anything.
    </p>
    <ul>
      <li>Health and Harm tracks that say what will heal each wound, and when</li>
      <li>Attacks with exact odds, from the roll to the marked box</li>
      <li>Coterie’s Powers, Playbooks and Moves, which change the numbers and end by themselves, and your own homebrew</li>
      <li>A guided path to a new vampire, XP, and the Coterie’s own sheet</li>
      <li>A turn order, a window for the players, and each player’s sheet on their phone</li>
      <li>Downtime for the whole cast, with a preview</li>
      <li>Printed sheets, NPC cards and rosters</li>
    </ul>
  </description>
  <!-- AppStream 1.0 wants a home page, and Scarbook has none: .invalid is reserved for saying so. -->
  <url type="homepage">https://scarbook.invalid/</url>
  <launchable type="desktop-id">org.scarbook.Scarbook.desktop</launchable>
  <provides>
    <binary>scarbook</binary>
    <mediatype>application/x-scarbook</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
