contact-sheet alone shopkeeper
