contact-sheet alone fixture
