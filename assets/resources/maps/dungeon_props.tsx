<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon_props" tilewidth="512" tileheight="512" tilecount="38" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="glow_teal">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="320" height="224" source="../props/glow_teal.svg"/>
 </tile>
 <tile id="1" type="glow_violet">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="320" height="224" source="../props/glow_violet.svg"/>
 </tile>
 <tile id="2" type="glow_amber">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="320" height="224" source="../props/glow_amber.svg"/>
 </tile>
 <tile id="3" type="root_gate">
  <properties>
   <property name="footprintDepth" type="int" value="2"/>
   <property name="footprintWidth" type="int" value="4"/>
   <property name="obstacle" value="cliff"/>
  </properties>
  <image width="384" height="340" source="../props/root_gate.svg"/>
 </tile>
 <tile id="4" type="root_pillar">
  <properties>
   <property name="footprintWidth" type="int" value="2"/>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="176" height="288" source="../props/root_pillar.svg"/>
 </tile>
 <tile id="5" type="great_glowcap_teal">
  <properties>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="208" height="232" source="../props/great_glowcap_teal.svg"/>
 </tile>
 <tile id="6" type="great_glowcap_violet">
  <properties>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="208" height="232" source="../props/great_glowcap_violet.svg"/>
 </tile>
 <tile id="7" type="amber">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="112" height="124" source="../props/amber.svg"/>
 </tile>
 <tile id="8" type="stalagmite">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="96" height="120" source="../props/stalagmite.svg"/>
 </tile>
 <tile id="9" type="mine_cart">
  <properties>
   <property name="footprintWidth" type="int" value="2"/>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="136" height="112" source="../props/mine_cart.svg"/>
 </tile>
 <tile id="10" type="rails">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="256" height="64" source="../props/rails.svg"/>
 </tile>
 <tile id="11" type="pit_lamp">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="112" height="168" source="../props/pit_lamp.svg"/>
 </tile>
 <tile id="12" type="hanging_roots">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="192" height="112" source="../props/hanging_roots.svg"/>
 </tile>
 <tile id="13" type="buried_root">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="256" height="128" source="../props/buried_root.svg"/>
 </tile>
 <tile id="14" type="fireflies">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="192" height="128" source="../props/fireflies.svg"/>
 </tile>
 <tile id="15" type="hoard">
  <properties>
   <property name="footprintWidth" type="int" value="2"/>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="192" height="128" source="../props/hoard.svg"/>
 </tile>
 <tile id="16" type="heartroot">
  <properties>
   <property name="footprintDepth" type="int" value="2"/>
   <property name="footprintWidth" type="int" value="5"/>
   <property name="obstacle" value="cliff"/>
  </properties>
  <image width="512" height="420" source="../props/heartroot.svg"/>
 </tile>
 <tile id="17" type="lotus">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="80" height="64" source="../props/lotus.svg"/>
 </tile>
 <tile id="18" type="temple_gate">
  <properties>
   <property name="footprintDepth" type="int" value="2"/>
   <property name="footprintWidth" type="int" value="6"/>
   <property name="obstacle" value="cliff"/>
  </properties>
  <image width="448" height="352" source="../props/temple_gate.svg"/>
 </tile>
 <tile id="19" type="temple_pillar">
  <properties>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="96" height="240" source="../props/temple_pillar.svg"/>
 </tile>
 <tile id="20" type="aurora_brazier">
  <properties>
   <property name="lightColor" type="color" value="#ff90f0d0"/>
   <property name="lightRadius" type="float" value="5"/>
   <property name="lightY" type="float" value="50"/>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="112" height="160" source="../props/aurora_brazier.svg"/>
 </tile>
 <tile id="21" type="phoenix_statue">
  <properties>
   <property name="footprintWidth" type="int" value="2"/>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="208" height="232" source="../props/phoenix_statue.svg"/>
 </tile>
 <tile id="22" type="great_bell">
  <properties>
   <property name="footprintDepth" type="int" value="2"/>
   <property name="footprintWidth" type="int" value="3"/>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="320" height="304" source="../props/great_bell.svg"/>
 </tile>
 <tile id="23" type="aurora_banner">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="80" height="128" source="../props/aurora_banner.svg"/>
 </tile>
 <tile id="24" type="icicles">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="192" height="80" source="../props/icicles.svg"/>
 </tile>
 <tile id="25" type="temple_tiles">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="256" height="192" source="../props/temple_tiles.svg"/>
 </tile>
 <tile id="26" type="sun_mosaic">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="512" height="512" source="../props/sun_mosaic.svg"/>
 </tile>
 <tile id="27" type="aurora_light">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="512" height="224" source="../props/aurora_light.svg"/>
 </tile>
 <tile id="28" type="stars">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="256" height="192" source="../props/stars.svg"/>
 </tile>
 <tile id="29" type="frozen_shelf">
  <properties>
   <property name="footprintWidth" type="int" value="2"/>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="144" height="184" source="../props/frozen_shelf.svg"/>
 </tile>
 <tile id="30" type="steam">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="128" height="160" source="../props/steam.svg"/>
 </tile>
 <tile id="31" type="aurora_altar">
  <properties>
   <property name="footprintDepth" type="int" value="2"/>
   <property name="footprintWidth" type="int" value="5"/>
   <property name="obstacle" value="cliff"/>
  </properties>
  <image width="512" height="420" source="../props/aurora_altar.svg"/>
 </tile>
 <tile id="32" type="floor_roots">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="256" height="128" source="../props/floor_roots.svg"/>
 </tile>
 <tile id="33" type="pebbles">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="96" height="56" source="../props/pebbles.svg"/>
 </tile>
 <tile id="34" type="coins">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="112" height="64" source="../props/coins.svg"/>
 </tile>
 <tile id="35" type="burrow_sign">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="144" height="152" source="../props/burrow_sign.svg"/>
 </tile>
 <tile id="36" type="glacier_sign">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="144" height="152" source="../props/glacier_sign.svg"/>
 </tile>
 <tile id="37" type="puddle">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="192" height="96" source="../props/puddle.svg"/>
 </tile>
</tileset>
