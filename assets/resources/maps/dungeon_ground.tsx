<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon_ground" tilewidth="64" tileheight="64" tilecount="15" columns="15">
 <image source="dungeon_ground.png" width="960" height="64"/>
 <tile id="0" type="loam">
  <properties>
   <property name="color" type="color" value="#ff7a6068"/>
   <property name="obstacle" value="none"/>
   <property name="surface" value="plain"/>
  </properties>
 </tile>
 <tile id="1" type="cave_moss">
  <properties>
   <property name="color" type="color" value="#ff4f8270"/>
   <property name="edgeColor" type="color" value="#ff47705f"/>
   <property name="innerColor" type="color" value="#ff578f76"/>
   <property name="obstacle" value="none"/>
   <property name="surface" value="grass"/>
  </properties>
 </tile>
 <tile id="2" type="trodden_earth">
  <properties>
   <property name="color" type="color" value="#ff9a7b6c"/>
   <property name="innerColor" type="color" value="#ffa58674"/>
   <property name="obstacle" value="none"/>
   <property name="surface" value="plain"/>
  </properties>
 </tile>
 <tile id="3" type="mire">
  <properties>
   <property name="color" type="color" value="#ff6f7450"/>
   <property name="edgeColor" type="color" value="#ff5a5f48"/>
   <property name="innerColor" type="color" value="#ff7b8055"/>
   <property name="obstacle" value="none"/>
   <property name="surface" value="rock"/>
  </properties>
 </tile>
 <tile id="4" type="shallows">
  <properties>
   <property name="color" type="color" value="#ff4a9ca0"/>
   <property name="edgeColor" type="color" value="#ff8fd8cc"/>
   <property name="innerColor" type="color" value="#ff52acab"/>
   <property name="obstacle" value="none"/>
   <property name="surface" value="water"/>
  </properties>
 </tile>
 <tile id="5" type="spring_water">
  <properties>
   <property name="color" type="color" value="#ff2a8aa8"/>
   <property name="edgeColor" type="color" value="#ffa6f3df"/>
   <property name="innerColor" type="color" value="#ff1f6690"/>
   <property name="obstacle" value="low"/>
   <property name="surface" value="water"/>
  </properties>
 </tile>
 <tile id="6" type="boards">
  <properties>
   <property name="color" type="color" value="#ffa87a50"/>
   <property name="edgeColor" type="color" value="#ff55352a"/>
   <property name="innerColor" type="color" value="#ffb98a5a"/>
   <property name="obstacle" value="none"/>
   <property name="surface" value="plain"/>
  </properties>
 </tile>
 <tile id="7" type="earth_wall">
  <properties>
   <property name="color" type="color" value="#ff75505a"/>
   <property name="edgeColor" type="color" value="#ff241b2c"/>
   <property name="innerColor" type="color" value="#ff33263a"/>
   <property name="obstacle" value="cliff"/>
   <property name="surface" value="plain"/>
  </properties>
 </tile>
 <tile id="8" type="temple_floor">
  <properties>
   <property name="color" type="color" value="#ff7484bd"/>
   <property name="obstacle" value="none"/>
   <property name="surface" value="plain"/>
  </properties>
 </tile>
 <tile id="9" type="drift">
  <properties>
   <property name="color" type="color" value="#ffc2d2f0"/>
   <property name="edgeColor" type="color" value="#ffa2b4e0"/>
   <property name="innerColor" type="color" value="#ffd6e2f8"/>
   <property name="obstacle" value="none"/>
   <property name="surface" value="snow"/>
  </properties>
 </tile>
 <tile id="10" type="mirror_ice">
  <properties>
   <property name="color" type="color" value="#ff86b8e6"/>
   <property name="edgeColor" type="color" value="#ffd0ecfb"/>
   <property name="innerColor" type="color" value="#ff94c8ee"/>
   <property name="obstacle" value="none"/>
   <property name="surface" value="plain"/>
  </properties>
 </tile>
 <tile id="11" type="hot_spring">
  <properties>
   <property name="color" type="color" value="#ff4fc8c8"/>
   <property name="edgeColor" type="color" value="#ffe0f0f0"/>
   <property name="innerColor" type="color" value="#ff3aaebc"/>
   <property name="obstacle" value="low"/>
   <property name="surface" value="water"/>
  </properties>
 </tile>
 <tile id="12" type="abyss">
  <properties>
   <property name="color" type="color" value="#ff1c1c44"/>
   <property name="edgeColor" type="color" value="#ffa8dcf5"/>
   <property name="innerColor" type="color" value="#ff14122e"/>
   <property name="obstacle" value="low"/>
   <property name="surface" value="plain"/>
  </properties>
 </tile>
 <tile id="13" type="carpet">
  <properties>
   <property name="color" type="color" value="#ff5a4fa8"/>
   <property name="edgeColor" type="color" value="#fff5c451"/>
   <property name="innerColor" type="color" value="#ff6558b5"/>
   <property name="obstacle" value="none"/>
   <property name="surface" value="plain"/>
  </properties>
 </tile>
 <tile id="14" type="glacier_wall">
  <properties>
   <property name="color" type="color" value="#ff7cc0ec"/>
   <property name="edgeColor" type="color" value="#ff232552"/>
   <property name="innerColor" type="color" value="#ff2e3570"/>
   <property name="obstacle" value="cliff"/>
   <property name="surface" value="plain"/>
  </properties>
 </tile>
</tileset>
