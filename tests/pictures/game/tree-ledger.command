goblinpress make tree --layout ledger --seed net --paper letter --dpi 32 -q -o page.png
