<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="8" tileheight="8" spacing="2" margin="1" tilecount="8" columns="4">
 <image source="../art/tiles.png" trans="ff00ff" width="40" height="20"/>
 <tile id="1" type="one_way"/>
 <tile id="2" type="SlopeUp"/>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="100"/>
   <frame tileid="4" duration="200"/>
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="5">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8">
    <polygon points="0,0 8.2,-4.1 7.9,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="Coin">
  <properties>
   <property name="shiny" type="bool" value="true"/>
   <property name="value" type="int" value="1"/>
  </properties>
 </tile>
</tileset>
