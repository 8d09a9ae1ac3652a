contact-sheet leafy foliage
