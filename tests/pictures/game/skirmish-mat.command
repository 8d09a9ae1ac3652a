goblinpress skirmish --layout mat --seed net --paper a4 --dpi 32 -q -o page.png
