goblinpress make tree --seed net --paper a4 --dpi 44 -q -o page.png
