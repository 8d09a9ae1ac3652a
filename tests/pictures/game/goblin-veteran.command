goblinpress goblins --seed net -q -o crew.toml &&
  goblinpress market --seed net --start 5 -q -o market.toml &&
  goblinpress set crew.toml -q 1.loot.4=@market.toml:5.wares.1.item 1.loot.5=@market.toml:5.wares.2.item &&
  goblinpress render crew.toml --paper a4 --dpi 40 -q -o page.png
