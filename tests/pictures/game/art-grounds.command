contact-sheet fitting grounds
