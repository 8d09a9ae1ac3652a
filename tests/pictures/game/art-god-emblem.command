contact-sheet alone god_emblem
