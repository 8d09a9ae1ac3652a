contact-sheet alone percher
