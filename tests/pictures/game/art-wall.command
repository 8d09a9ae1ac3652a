contact-sheet fitting wall
