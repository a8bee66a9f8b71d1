<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tiles" tilewidth="16" tileheight="16" tilecount="24" columns="8">
 <image source="tiles.png" width="128" height="48"/>
 <tile id="2" type="slope_up"/>
 <tile id="4" type="one_way"/>
 <tile id="5" type="spikes">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="8" type="coin">
  <animation>
   <frame tileid="8" duration="130"/>
   <frame tileid="9" duration="130"/>
   <frame tileid="10" duration="130"/>
   <frame tileid="11" duration="130"/>
  </animation>
 </tile>
 <tile id="12" type="flag">
  <animation>
   <frame tileid="12" duration="300"/>
   <frame tileid="13" duration="300"/>
  </animation>
 </tile>
</tileset>
