contact-sheet ruler ruler_state
