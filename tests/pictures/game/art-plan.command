contact-sheet fitting plan
