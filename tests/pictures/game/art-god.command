contact-sheet alone god
