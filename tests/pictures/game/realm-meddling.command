goblinpress realm --seed net --week 1 --layout inside --paper a4 --dpi 40 -q -o page.png
