contact-sheet alone dangler
