goblinpress realm --layout land --seed net --paper a4 --dpi 40 -q -o page.png
