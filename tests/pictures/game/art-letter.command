contact-sheet alone letter
