<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="house_props" tilewidth="960" tileheight="768" tilecount="13" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="inn_room">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="960" height="768" source="../props/inn_room.svg"/>
 </tile>
 <tile id="1" type="rug">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="320" height="192" source="../props/rug.svg"/>
 </tile>
 <tile id="2" type="doormat">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="112" height="52" source="../props/doormat.svg"/>
 </tile>
 <tile id="3" type="hearth">
  <properties>
   <property name="footprintWidth" type="int" value="4"/>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="208" height="232" source="../props/hearth.svg"/>
 </tile>
 <tile id="4" type="shelves">
  <properties>
   <property name="footprintWidth" type="int" value="2"/>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="136" height="188" source="../props/shelves.svg"/>
 </tile>
 <tile id="5" type="bed">
  <properties>
   <property name="footprintDepth" type="int" value="2"/>
   <property name="footprintWidth" type="int" value="2"/>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="116" height="176" source="../props/bed.svg"/>
 </tile>
 <tile id="6" type="table">
  <properties>
   <property name="footprintWidth" type="int" value="2"/>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="136" height="112" source="../props/table.svg"/>
 </tile>
 <tile id="7" type="stool">
  <properties>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="48" height="52" source="../props/stool.svg"/>
 </tile>
 <tile id="8" type="counter">
  <properties>
   <property name="footprintWidth" type="int" value="4"/>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="264" height="116" source="../props/counter.svg"/>
 </tile>
 <tile id="9" type="armchair">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="84" height="100" source="../props/armchair.svg"/>
 </tile>
 <tile id="10" type="keg">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="72" height="84" source="../props/keg.svg"/>
 </tile>
 <tile id="11" type="flower_tub">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="64" height="84" source="../props/flower_tub.svg"/>
 </tile>
 <tile id="12" type="open_door">
  <properties>
   <property name="lightColor" type="color" value="#ffffb470"/>
   <property name="lightRadius" type="float" value="3.5"/>
   <property name="lightY" type="float" value="110"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="112" height="136" source="../props/open_door.svg"/>
 </tile>
</tileset>
