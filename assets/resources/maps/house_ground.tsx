<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="house_ground" tilewidth="64" tileheight="64" tilecount="2" columns="2">
 <image source="house_ground.png" width="128" height="64"/>
 <tile id="0" type="darkness">
  <properties>
   <property name="color" type="color" value="#ff241c2c"/>
   <property name="obstacle" value="cliff"/>
   <property name="surface" value="plain"/>
  </properties>
 </tile>
 <tile id="1" type="floorboards">
  <properties>
   <property name="color" type="color" value="#ffc79a62"/>
   <property name="obstacle" value="none"/>
   <property name="surface" value="plain"/>
  </properties>
 </tile>
</tileset>
