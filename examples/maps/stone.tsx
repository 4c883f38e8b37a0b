<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="stone" tilewidth="16" tileheight="16" tilecount="2" columns="0">
 <tile id="0">
  <image width="16" height="16" source="wall.png"/>
 </tile>
 <tile id="1" type="Ramp">
  <image width="16" height="16" source="ramp.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="16">
    <polygon points="0,0 16,0 16,-16"/>
   </object>
  </objectgroup>
 </tile>
</tileset>
