goblinpress market --seed net --start 3 --paper a4 --dpi 40 -q -o page.png
