COMMENT ON COLUMN entries.doc IS
    'The entry as the API gives it. One with no seq is abridged. It leaves out what is zero or false; '
    'by, if that is the referee named Referee; the dice of a 1dN that the server rolled; the usual words for the end of a turn '
    'and for no wandering monster; and a search''s "method": "general" and "area": null. In a text, {found} stands for found.text. '
    'Its undo has no last_change if that is the entry before.';
