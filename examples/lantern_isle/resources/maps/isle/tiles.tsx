<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Isle tiles" tilewidth="16" tileheight="16" tilecount="144" columns="16">
 <image source="tiles.png" width="256" height="144"/>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="350"/>
   <frame tileid="6" duration="350"/>
   <frame tileid="7" duration="350"/>
   <frame tileid="7" duration="350"/>
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="350"/>
   <frame tileid="8" duration="350"/>
   <frame tileid="9" duration="350"/>
   <frame tileid="9" duration="350"/>
  </animation>
 </tile>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="350"/>
   <frame tileid="10" duration="350"/>
   <frame tileid="11" duration="350"/>
   <frame tileid="11" duration="350"/>
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="350"/>
   <frame tileid="12" duration="350"/>
   <frame tileid="13" duration="350"/>
   <frame tileid="13" duration="350"/>
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <animation>
   <frame tileid="32" duration="350"/>
   <frame tileid="48" duration="350"/>
   <frame tileid="64" duration="350"/>
   <frame tileid="80" duration="350"/>
  </animation>
 </tile>
 <tile id="33">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <animation>
   <frame tileid="33" duration="350"/>
   <frame tileid="49" duration="350"/>
   <frame tileid="65" duration="350"/>
   <frame tileid="81" duration="350"/>
  </animation>
 </tile>
 <tile id="34">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <animation>
   <frame tileid="34" duration="350"/>
   <frame tileid="50" duration="350"/>
   <frame tileid="66" duration="350"/>
   <frame tileid="82" duration="350"/>
  </animation>
 </tile>
 <tile id="35">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <animation>
   <frame tileid="35" duration="350"/>
   <frame tileid="51" duration="350"/>
   <frame tileid="67" duration="350"/>
   <frame tileid="83" duration="350"/>
  </animation>
 </tile>
 <tile id="36">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <animation>
   <frame tileid="36" duration="350"/>
   <frame tileid="52" duration="350"/>
   <frame tileid="68" duration="350"/>
   <frame tileid="84" duration="350"/>
  </animation>
 </tile>
 <tile id="37">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <animation>
   <frame tileid="37" duration="350"/>
   <frame tileid="53" duration="350"/>
   <frame tileid="69" duration="350"/>
   <frame tileid="85" duration="350"/>
  </animation>
 </tile>
 <tile id="38">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <animation>
   <frame tileid="38" duration="350"/>
   <frame tileid="54" duration="350"/>
   <frame tileid="70" duration="350"/>
   <frame tileid="86" duration="350"/>
  </animation>
 </tile>
 <tile id="39">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <animation>
   <frame tileid="39" duration="350"/>
   <frame tileid="55" duration="350"/>
   <frame tileid="71" duration="350"/>
   <frame tileid="87" duration="350"/>
  </animation>
 </tile>
 <tile id="40">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <animation>
   <frame tileid="40" duration="350"/>
   <frame tileid="56" duration="350"/>
   <frame tileid="72" duration="350"/>
   <frame tileid="88" duration="350"/>
  </animation>
 </tile>
 <tile id="41">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <animation>
   <frame tileid="41" duration="350"/>
   <frame tileid="57" duration="350"/>
   <frame tileid="73" duration="350"/>
   <frame tileid="89" duration="350"/>
  </animation>
 </tile>
 <tile id="42">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <animation>
   <frame tileid="42" duration="350"/>
   <frame tileid="58" duration="350"/>
   <frame tileid="74" duration="350"/>
   <frame tileid="90" duration="350"/>
  </animation>
 </tile>
 <tile id="43">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <animation>
   <frame tileid="43" duration="350"/>
   <frame tileid="59" duration="350"/>
   <frame tileid="75" duration="350"/>
   <frame tileid="91" duration="350"/>
  </animation>
 </tile>
 <tile id="44">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <animation>
   <frame tileid="44" duration="350"/>
   <frame tileid="60" duration="350"/>
   <frame tileid="76" duration="350"/>
   <frame tileid="92" duration="350"/>
  </animation>
 </tile>
 <tile id="45">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <animation>
   <frame tileid="45" duration="350"/>
   <frame tileid="61" duration="350"/>
   <frame tileid="77" duration="350"/>
   <frame tileid="93" duration="350"/>
  </animation>
 </tile>
 <tile id="46">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
  <animation>
   <frame tileid="46" duration="350"/>
   <frame tileid="62" duration="350"/>
   <frame tileid="78" duration="350"/>
   <frame tileid="94" duration="350"/>
  </animation>
 </tile>
 <tile id="47">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="obstacle" value="none"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="obstacle" value="none"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="obstacle" value="low"/>
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Ground" type="corner" tile="-1">
   <wangcolor name="Grass" color="#7fc35c" tile="2" probability="1"/>
   <wangcolor name="Path" color="#e8c88e" tile="16" probability="1"/>
   <wangcolor name="Water" color="#4aa3d3" tile="32" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="16" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="17" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="18" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="19" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="20" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="21" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="22" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="23" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="24" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="25" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="26" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="27" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="28" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="29" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="30" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="31" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="32" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="33" wangid="0,1,0,1,0,1,0,3"/>
   <wangtile tileid="34" wangid="0,3,0,1,0,1,0,1"/>
   <wangtile tileid="35" wangid="0,3,0,1,0,1,0,3"/>
   <wangtile tileid="36" wangid="0,1,0,1,0,3,0,1"/>
   <wangtile tileid="37" wangid="0,1,0,1,0,3,0,3"/>
   <wangtile tileid="38" wangid="0,3,0,1,0,3,0,1"/>
   <wangtile tileid="39" wangid="0,3,0,1,0,3,0,3"/>
   <wangtile tileid="40" wangid="0,1,0,3,0,1,0,1"/>
   <wangtile tileid="41" wangid="0,1,0,3,0,1,0,3"/>
   <wangtile tileid="42" wangid="0,3,0,3,0,1,0,1"/>
   <wangtile tileid="43" wangid="0,3,0,3,0,1,0,3"/>
   <wangtile tileid="44" wangid="0,1,0,3,0,3,0,1"/>
   <wangtile tileid="45" wangid="0,1,0,3,0,3,0,3"/>
   <wangtile tileid="46" wangid="0,3,0,3,0,3,0,1"/>
   <wangtile tileid="47" wangid="0,3,0,3,0,3,0,3"/>
  </wangset>
 </wangsets>
</tileset>
