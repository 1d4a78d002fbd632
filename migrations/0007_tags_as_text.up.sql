-- Tags with spaces between take half the room of an array of them.

ALTER TABLE entries
    ALTER public_tags TYPE text USING array_to_string(public_tags, ' '),
    ALTER hidden_tags TYPE text USING array_to_string(hidden_tags, ' ');
