DROP TABLE entry_tags, entries, play_records, roll_tables, rooms, dungeons, tokens, campaigns;
