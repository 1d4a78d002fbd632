DROP TABLE entry_blocks, entries, play_records, roll_tables, rooms, dungeons, tokens, campaigns;
