contact-sheet alone crop
