<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="512" tileheight="480" tilecount="71" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="oak">
  <properties>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="208" height="224" source="../props/oak.svg"/>
 </tile>
 <tile id="1" type="birch">
  <properties>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="160" height="236" source="../props/birch.svg"/>
 </tile>
 <tile id="2" type="pine">
  <properties>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="176" height="244" source="../props/pine.svg"/>
 </tile>
 <tile id="3" type="bush">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="88" height="76" source="../props/bush.svg"/>
 </tile>
 <tile id="4" type="berry_bush">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="88" height="76" source="../props/berry_bush.svg"/>
 </tile>
 <tile id="5" type="rock">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="72" height="60" source="../props/rock.svg"/>
 </tile>
 <tile id="6" type="boulder">
  <properties>
   <property name="footprintWidth" type="int" value="2"/>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="148" height="128" source="../props/boulder.svg"/>
 </tile>
 <tile id="7" type="stump">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="72" height="68" source="../props/stump.svg"/>
 </tile>
 <tile id="8" type="fence">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="64" height="72" source="../props/fence.svg"/>
 </tile>
 <tile id="9" type="fence_side">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="64" height="136" source="../props/fence_side.svg"/>
 </tile>
 <tile id="10" type="cottage">
  <properties>
   <property name="footprintDepth" type="int" value="3"/>
   <property name="footprintWidth" type="int" value="4"/>
   <property name="lightColor" type="color" value="#ffdc9860"/>
   <property name="lightRadius" type="float" value="4.5"/>
   <property name="lightY" type="float" value="276"/>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="288" height="284" source="../props/cottage.svg"/>
 </tile>
 <tile id="11" type="mill">
  <properties>
   <property name="footprintDepth" type="int" value="2"/>
   <property name="footprintWidth" type="int" value="3"/>
   <property name="lightColor" type="color" value="#ffdc9860"/>
   <property name="lightRadius" type="float" value="3.5"/>
   <property name="lightY" type="float" value="290"/>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="384" height="468" source="../props/mill.svg"/>
 </tile>
 <tile id="12" type="well">
  <properties>
   <property name="footprintWidth" type="int" value="2"/>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="136" height="172" source="../props/well.svg"/>
 </tile>
 <tile id="13" type="signpost">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="88" height="112" source="../props/signpost.svg"/>
 </tile>
 <tile id="14" type="lantern">
  <properties>
   <property name="lightColor" type="color" value="#ffffb470"/>
   <property name="lightRadius" type="float" value="5.5"/>
   <property name="lightY" type="float" value="44"/>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="72" height="152" source="../props/lantern.svg"/>
 </tile>
 <tile id="15" type="haystack">
  <properties>
   <property name="footprintWidth" type="int" value="2"/>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="136" height="120" source="../props/haystack.svg"/>
 </tile>
 <tile id="16" type="reeds">
  <properties>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="72" height="96" source="../props/reeds.svg"/>
 </tile>
 <tile id="17" type="mushrooms">
  <properties>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="64" height="56" source="../props/mushrooms.svg"/>
 </tile>
 <tile id="18" type="flowers_white">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="64" height="64" source="../props/flowers_white.svg"/>
 </tile>
 <tile id="19" type="flowers_pink">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="64" height="64" source="../props/flowers_pink.svg"/>
 </tile>
 <tile id="20" type="flowers_yellow">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="64" height="64" source="../props/flowers_yellow.svg"/>
 </tile>
 <tile id="21" type="lily_pad">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="64" height="56" source="../props/lily_pad.svg"/>
 </tile>
 <tile id="22" type="portal_arch">
  <properties>
   <property name="footprintWidth" type="int" value="3"/>
   <property name="lightColor" type="color" value="#ff80f0d8"/>
   <property name="lightRadius" type="float" value="4.5"/>
   <property name="lightY" type="float" value="160"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="224" height="244" source="../props/portal_arch.svg"/>
 </tile>
 <tile id="23" type="standing_stone">
  <properties>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="88" height="156" source="../props/standing_stone.svg"/>
 </tile>
 <tile id="24" type="apple_tree">
  <properties>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="208" height="224" source="../props/apple_tree.svg"/>
 </tile>
 <tile id="25" type="snowy_pine">
  <properties>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="176" height="244" source="../props/snowy_pine.svg"/>
 </tile>
 <tile id="26" type="cottage_thatched">
  <properties>
   <property name="footprintDepth" type="int" value="3"/>
   <property name="footprintWidth" type="int" value="4"/>
   <property name="lightColor" type="color" value="#ffdc9860"/>
   <property name="lightRadius" type="float" value="4.5"/>
   <property name="lightY" type="float" value="276"/>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="288" height="284" source="../props/cottage_thatched.svg"/>
 </tile>
 <tile id="27" type="blossom_tree">
  <properties>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="208" height="224" source="../props/blossom_tree.svg"/>
 </tile>
 <tile id="28" type="ice_crystal">
  <properties>
   <property name="lightColor" type="color" value="#ffa0dcff"/>
   <property name="lightRadius" type="float" value="2.6"/>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="80" height="96" source="../props/ice_crystal.svg"/>
 </tile>
 <tile id="29" type="glowcaps">
  <properties>
   <property name="lightColor" type="color" value="#ff70e8d8"/>
   <property name="lightRadius" type="float" value="2.2"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="64" height="64" source="../props/glowcaps.svg"/>
 </tile>
 <tile id="30" type="fern">
  <properties>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="80" height="60" source="../props/fern.svg"/>
 </tile>
 <tile id="31" type="log">
  <properties>
   <property name="footprintWidth" type="int" value="2"/>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="136" height="68" source="../props/log.svg"/>
 </tile>
 <tile id="32" type="barrel">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="64" height="76" source="../props/barrel.svg"/>
 </tile>
 <tile id="33" type="clover">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="64" height="64" source="../props/clover.svg"/>
 </tile>
 <tile id="34" type="jetty">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="448" height="160" source="../props/jetty.svg"/>
 </tile>
 <tile id="35" type="bridge">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="448" height="224" source="../props/bridge.svg"/>
 </tile>
 <tile id="36" type="paving">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="64" height="64" source="../props/paving.svg"/>
 </tile>
 <tile id="37" type="moon_seal">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="lightColor" type="color" value="#ffb0f0f0"/>
   <property name="lightRadius" type="float" value="5"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="256" height="208" source="../props/moon_seal.svg"/>
 </tile>
 <tile id="38" type="anvil">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="64" height="64" source="../props/anvil.svg"/>
 </tile>
 <tile id="39" type="stall">
  <properties>
   <property name="footprintWidth" type="int" value="2"/>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="128" height="124" source="../props/stall.svg"/>
 </tile>
 <tile id="40" type="practice_target">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="64" height="88" source="../props/practice_target.svg"/>
 </tile>
 <tile id="41" type="tent">
  <properties>
   <property name="footprintWidth" type="int" value="2"/>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="160" height="120" source="../props/tent.svg"/>
 </tile>
 <tile id="42" type="campfire">
  <properties>
   <property name="lightColor" type="color" value="#ffffa058"/>
   <property name="lightRadius" type="float" value="6.5"/>
   <property name="lightY" type="float" value="36"/>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="64" height="64" source="../props/campfire.svg"/>
 </tile>
 <tile id="43" type="giant_oak">
  <properties>
   <property name="footprintDepth" type="int" value="2"/>
   <property name="footprintWidth" type="int" value="4"/>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="512" height="480" source="../props/giant_oak.svg"/>
 </tile>
 <tile id="44" type="treehouse">
  <properties>
   <property name="footprintDepth" type="int" value="2"/>
   <property name="footprintWidth" type="int" value="3"/>
   <property name="lightColor" type="color" value="#ffdc9860"/>
   <property name="lightRadius" type="float" value="4.5"/>
   <property name="lightX" type="float" value="244"/>
   <property name="lightY" type="float" value="276"/>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="320" height="372" source="../props/treehouse.svg"/>
 </tile>
 <tile id="45" type="sett">
  <properties>
   <property name="footprintWidth" type="int" value="2"/>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="148" height="92" source="../props/sett.svg"/>
 </tile>
 <tile id="46" type="tower_ruin">
  <properties>
   <property name="footprintDepth" type="int" value="2"/>
   <property name="footprintWidth" type="int" value="4"/>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="320" height="440" source="../props/tower_ruin.svg"/>
 </tile>
 <tile id="47" type="ruin_wall">
  <properties>
   <property name="footprintWidth" type="int" value="2"/>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="136" height="124" source="../props/ruin_wall.svg"/>
 </tile>
 <tile id="48" type="pillar">
  <properties>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="72" height="140" source="../props/pillar.svg"/>
 </tile>
 <tile id="49" type="cave_mouth">
  <properties>
   <property name="footprintDepth" type="int" value="2"/>
   <property name="footprintWidth" type="int" value="5"/>
   <property name="obstacle" value="cliff"/>
  </properties>
  <image width="320" height="228" source="../props/cave_mouth.svg"/>
 </tile>
 <tile id="50" type="ice_cave">
  <properties>
   <property name="footprintDepth" type="int" value="2"/>
   <property name="footprintWidth" type="int" value="6"/>
   <property name="obstacle" value="cliff"/>
  </properties>
  <image width="448" height="320" source="../props/ice_cave.svg"/>
 </tile>
 <tile id="51" type="sledge">
  <properties>
   <property name="footprintWidth" type="int" value="2"/>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="176" height="124" source="../props/sledge.svg"/>
 </tile>
 <tile id="52" type="pavilion">
  <properties>
   <property name="footprintDepth" type="int" value="2"/>
   <property name="footprintWidth" type="int" value="3"/>
   <property name="lightColor" type="color" value="#ffdc9860"/>
   <property name="lightRadius" type="float" value="3"/>
   <property name="lightY" type="float" value="190"/>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="224" height="212" source="../props/pavilion.svg"/>
 </tile>
 <tile id="53" type="snowy_rock">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="72" height="60" source="../props/snowy_rock.svg"/>
 </tile>
 <tile id="54" type="snowy_boulder">
  <properties>
   <property name="footprintWidth" type="int" value="2"/>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="148" height="128" source="../props/snowy_boulder.svg"/>
 </tile>
 <tile id="55" type="ice_spire">
  <properties>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="128" height="220" source="../props/ice_spire.svg"/>
 </tile>
 <tile id="56" type="drake_nest">
  <properties>
   <property name="footprintWidth" type="int" value="3"/>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="200" height="132" source="../props/drake_nest.svg"/>
 </tile>
 <tile id="57" type="frozen_boat">
  <properties>
   <property name="footprintWidth" type="int" value="3"/>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="256" height="220" source="../props/frozen_boat.svg"/>
 </tile>
 <tile id="58" type="snowman">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="80" height="112" source="../props/snowman.svg"/>
 </tile>
 <tile id="59" type="bare_tree">
  <properties>
   <property name="obstacle" value="tall"/>
  </properties>
  <image width="144" height="192" source="../props/bare_tree.svg"/>
 </tile>
 <tile id="60" type="frost_bush">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="88" height="76" source="../props/frost_bush.svg"/>
 </tile>
 <tile id="61" type="dry_grass">
  <properties>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="56" height="48" source="../props/dry_grass.svg"/>
 </tile>
 <tile id="62" type="banner">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="80" height="168" source="../props/banner.svg"/>
 </tile>
 <tile id="63" type="cairn">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="64" height="88" source="../props/cairn.svg"/>
 </tile>
 <tile id="64" type="bones">
  <properties>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="112" height="68" source="../props/bones.svg"/>
 </tile>
 <tile id="65" type="tracks">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="128" height="64" source="../props/tracks.svg"/>
 </tile>
 <tile id="66" type="ice_cracks">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="192" height="128" source="../props/ice_cracks.svg"/>
 </tile>
 <tile id="67" type="ice_floe">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="96" height="64" source="../props/ice_floe.svg"/>
 </tile>
 <tile id="68" type="fishing_hole">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="96" height="64" source="../props/fishing_hole.svg"/>
 </tile>
 <tile id="69" type="slabs">
  <properties>
   <property name="flat" type="bool" value="true"/>
   <property name="obstacle" value="none"/>
  </properties>
  <image width="128" height="96" source="../props/slabs.svg"/>
 </tile>
 <tile id="70" type="beacon">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <image width="96" height="112" source="../props/beacon.svg"/>
 </tile>
</tileset>
