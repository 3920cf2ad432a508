<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ground" tilewidth="64" tileheight="64" tilecount="15" columns="15">
 <image source="ground.png" width="960" height="64"/>
 <tile id="0" type="grass">
  <properties>
   <property name="color" type="color" value="#ff7ab75c"/>
   <property name="obstacle" value="none"/>
   <property name="surface" value="grass"/>
  </properties>
 </tile>
 <tile id="1" type="forest_floor">
  <properties>
   <property name="color" type="color" value="#ff58994f"/>
   <property name="innerColor" type="color" value="#ff508f4b"/>
   <property name="obstacle" value="none"/>
   <property name="surface" value="grass"/>
  </properties>
 </tile>
 <tile id="2" type="snow">
  <properties>
   <property name="color" type="color" value="#ffe6eff7"/>
   <property name="edgeColor" type="color" value="#ffc5dbe8"/>
   <property name="innerColor" type="color" value="#fff6fafd"/>
   <property name="obstacle" value="none"/>
   <property name="surface" value="snow"/>
  </properties>
 </tile>
 <tile id="3" type="sand">
  <properties>
   <property name="color" type="color" value="#ffe9daa8"/>
   <property name="obstacle" value="none"/>
   <property name="surface" value="plain"/>
  </properties>
 </tile>
 <tile id="4" type="dirt">
  <properties>
   <property name="color" type="color" value="#ffd9b880"/>
   <property name="edgeColor" type="color" value="#ff629c4e"/>
   <property name="innerColor" type="color" value="#ffe4ca94"/>
   <property name="obstacle" value="none"/>
   <property name="surface" value="plain"/>
  </properties>
 </tile>
 <tile id="5" type="cobbles">
  <properties>
   <property name="color" type="color" value="#ffc4bcae"/>
   <property name="edgeColor" type="color" value="#ff968d82"/>
   <property name="innerColor" type="color" value="#ffd1cabd"/>
   <property name="obstacle" value="none"/>
   <property name="surface" value="rock"/>
  </properties>
 </tile>
 <tile id="6" type="water">
  <properties>
   <property name="color" type="color" value="#ff4aa3d3"/>
   <property name="edgeColor" type="color" value="#ffbce9f3"/>
   <property name="innerColor" type="color" value="#ff3a8bc4"/>
   <property name="obstacle" value="low"/>
   <property name="surface" value="water"/>
  </properties>
 </tile>
 <tile id="7" type="planks">
  <properties>
   <property name="color" type="color" value="#ffb98452"/>
   <property name="edgeColor" type="color" value="#ff68412b"/>
   <property name="innerColor" type="color" value="#ffc79a62"/>
   <property name="obstacle" value="none"/>
   <property name="surface" value="plain"/>
  </properties>
 </tile>
 <tile id="8" type="cliff">
  <properties>
   <property name="color" type="color" value="#ff7d8298"/>
   <property name="edgeColor" type="color" value="#ff4a475e"/>
   <property name="innerColor" type="color" value="#ff989db0"/>
   <property name="obstacle" value="cliff"/>
   <property name="surface" value="rock"/>
  </properties>
 </tile>
 <tile id="9" type="thicket">
  <properties>
   <property name="color" type="color" value="#ff27694a"/>
   <property name="edgeColor" type="color" value="#ff1f4f3e"/>
   <property name="innerColor" type="color" value="#ff225c44"/>
   <property name="obstacle" value="tall"/>
   <property name="surface" value="grass"/>
  </properties>
 </tile>
 <tile id="10" type="trail">
  <properties>
   <property name="color" type="color" value="#ffd3d3e0"/>
   <property name="edgeColor" type="color" value="#ffbfc6dc"/>
   <property name="innerColor" type="color" value="#ffdddbe4"/>
   <property name="obstacle" value="none"/>
   <property name="surface" value="plain"/>
  </properties>
 </tile>
 <tile id="11" type="flagstones">
  <properties>
   <property name="color" type="color" value="#ffa9afc4"/>
   <property name="edgeColor" type="color" value="#ff7d8298"/>
   <property name="innerColor" type="color" value="#ffb9bed0"/>
   <property name="obstacle" value="none"/>
   <property name="surface" value="rock"/>
  </properties>
 </tile>
 <tile id="12" type="ice">
  <properties>
   <property name="color" type="color" value="#ffb5e2f4"/>
   <property name="edgeColor" type="color" value="#ffe9f9ff"/>
   <property name="innerColor" type="color" value="#ffa2d6ef"/>
   <property name="obstacle" value="none"/>
   <property name="surface" value="plain"/>
  </properties>
 </tile>
 <tile id="13" type="ice_water">
  <properties>
   <property name="color" type="color" value="#ff3474ab"/>
   <property name="edgeColor" type="color" value="#ffe9f9ff"/>
   <property name="innerColor" type="color" value="#ff275c92"/>
   <property name="obstacle" value="low"/>
   <property name="surface" value="water"/>
  </properties>
 </tile>
 <tile id="14" type="snowy_cliff">
  <properties>
   <property name="color" type="color" value="#ff7f8fb8"/>
   <property name="edgeColor" type="color" value="#ff3f4468"/>
   <property name="innerColor" type="color" value="#ffb7c8e4"/>
   <property name="obstacle" value="cliff"/>
   <property name="surface" value="snow"/>
  </properties>
 </tile>
</tileset>
