<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Isle things" tilewidth="80" tileheight="88" tilecount="13" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <properties>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="48" height="56" source="oak.png"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="48" height="56" source="apple_tree.png"/>
 </tile>
 <tile id="2">
  <properties>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="48" height="56" source="cherry_tree.png"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="32" height="56" source="pine.png"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="lightColor" type="color" value="#ffdc9860"/>
   <property name="lightRadius" type="float" value="4.5"/>
   <property name="lightY" type="float" value="72"/>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="80" height="88" source="cottage.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="40" width="80" height="32"/>
   <object id="2" x="0" y="72" width="32" height="16"/>
   <object id="3" x="48" y="72" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <properties>
   <property name="lightColor" type="color" value="#ffffb470"/>
   <property name="lightRadius" type="float" value="5"/>
   <property name="lightY" type="float" value="8"/>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="16" height="32" source="lamp.png"/>
 </tile>
 <tile id="6">
  <properties>
   <property name="footprintDepth" type="int" value="2"/>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="16" height="32" source="bed.png"/>
 </tile>
 <tile id="7">
  <properties>
   <property name="footprintWidth" type="int" value="2"/>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="32" height="24" source="table.png"/>
 </tile>
 <tile id="8">
  <properties>
   <property name="footprintWidth" type="int" value="2"/>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="32" height="32" source="shelf.png"/>
 </tile>
 <tile id="9">
  <properties>
   <property name="footprintWidth" type="int" value="2"/>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="32" height="44" source="hearth.png"/>
  <animation>
   <frame tileid="9" duration="250"/>
   <frame tileid="10" duration="250"/>
  </animation>
 </tile>
 <tile id="10">
  <properties>
   <property name="footprintWidth" type="int" value="2"/>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="32" height="44" source="hearth_flicker.png"/>
 </tile>
 <tile id="11">
  <properties>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="16" height="24" source="plant.png"/>
 </tile>
 <tile id="12">
  <properties>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="16" height="20" source="barrel.png"/>
 </tile>
</tileset>
