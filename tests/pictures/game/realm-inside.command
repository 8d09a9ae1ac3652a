goblinpress realm --layout inside --shape race --seed net --paper a4 --dpi 40 -q -o page.png
