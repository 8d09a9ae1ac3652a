goblinpress realm --layout mat --shape race --seed net --paper a4 --dpi 32 -q -o page.png
