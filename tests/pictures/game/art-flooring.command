contact-sheet fitting flooring
