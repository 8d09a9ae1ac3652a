goblinpress make tree --weeks 12 --realms 4 --theme ink-saver --seed net --paper letter --dpi 36 -q -o page.png
