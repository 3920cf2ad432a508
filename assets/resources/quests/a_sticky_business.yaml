name: A Sticky Business
description: No honey, no toffee. The bees in the clover have plenty. Take it to the Innkeeper, who lends me his pan and would like to know when he can have it back.
thanks: That is the pan gone for another week. She left you these.
giver: toffee_seller
handInTo: innkeeper
minLevel: 3
condition: eventActive("weekend_market")
repeat: weekly
objectives:
  - {type: collect, item: honey_treat, count: 4, text: Get honey treats from bees}
rewards:
  xp: 60
  gold: 40
  items:
    - {item: frost_berry, count: 2}
