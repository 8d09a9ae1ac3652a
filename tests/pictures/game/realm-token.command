goblinpress realm --shape race --layout token --seed net --paper a4 --dpi 72 -q -o page.png
