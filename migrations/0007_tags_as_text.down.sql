ALTER TABLE entries
    ALTER public_tags TYPE text[] USING string_to_array(public_tags, ' '),
    ALTER hidden_tags TYPE text[] USING string_to_array(hidden_tags, ' ');
