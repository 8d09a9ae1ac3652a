contact-sheet alone furniture
