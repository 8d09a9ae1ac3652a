goblinpress make tree --weeks 3 --realms 1 --seed elm --paper letter --dpi 30 -q -o page.png
