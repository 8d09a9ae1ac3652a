contact-sheet fitting door
