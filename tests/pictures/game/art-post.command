contact-sheet fitting post
