-- Documents are json, not jsonb: they are read whole, and json keeps their bytes and costs less to write.
-- Ids sort by byte (COLLATE "C"), so that paging does not depend on the server's locale.

CREATE TABLE campaigns (
    id             text COLLATE "C" PRIMARY KEY,
    name           text NOT NULL,
    rules          json NOT NULL,
    demo           boolean NOT NULL DEFAULT false,
    created_at     timestamptz NOT NULL DEFAULT now(),
    -- Every write changes version, and every write that is not play changes prep_version too. They are
    -- random, not counted, so that a server's cache cannot match a database restored from a backup.
    version        bigint NOT NULL,
    prep_version   bigint NOT NULL,
    seq            bigint NOT NULL DEFAULT 0,
    public_seq     bigint NOT NULL DEFAULT 0,
    last_change    bigint NOT NULL DEFAULT 0,
    last_excursion bigint NOT NULL DEFAULT 0,
    -- Entries up to this one came from an archive, without what undo needs.
    restored_seq   bigint NOT NULL DEFAULT 0
) WITH (fillfactor = 50);

CREATE UNIQUE INDEX campaigns_one_demo ON campaigns (demo) WHERE demo;

CREATE TABLE tokens (
    campaign_id text COLLATE "C" NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    id          text COLLATE "C" NOT NULL,
    hash        bytea NOT NULL,
    role        text NOT NULL CHECK (role IN ('referee', 'player')),
    name        text NOT NULL,
    characters  text[] NOT NULL,
    PRIMARY KEY (campaign_id, id),
    UNIQUE (campaign_id, hash)
);

-- Prep.

CREATE TABLE dungeons (
    campaign_id text COLLATE "C" NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    id          text COLLATE "C" NOT NULL,
    name        text NOT NULL,
    room_count  integer NOT NULL,
    table_refs  text[] NOT NULL,
    doc         json NOT NULL,
    PRIMARY KEY (campaign_id, id)
);

CREATE TABLE rooms (
    campaign_id text COLLATE "C" NOT NULL,
    dungeon_id  text COLLATE "C" NOT NULL,
    id          text COLLATE "C" NOT NULL,
    position    integer NOT NULL,
    doc         json NOT NULL,
    PRIMARY KEY (campaign_id, dungeon_id, id),
    FOREIGN KEY (campaign_id, dungeon_id) REFERENCES dungeons ON DELETE CASCADE
);

CREATE TABLE roll_tables (
    campaign_id text COLLATE "C" NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    id          text COLLATE "C" NOT NULL,
    name        text NOT NULL,
    die         text NOT NULL,
    entry_count integer NOT NULL,
    table_refs  text[] NOT NULL,
    doc         json NOT NULL,
    PRIMARY KEY (campaign_id, id)
);

-- Play. These tables have no foreign keys, which would add a lookup to every row of every call.
-- Their rows are written only by a statement that also updates the campaign's row, and deleted with it.

CREATE TABLE play_records (
    campaign_id text COLLATE "C" NOT NULL,
    key         text COLLATE "C" NOT NULL,
    doc         json NOT NULL,
    PRIMARY KEY (campaign_id, key)
) WITH (fillfactor = 70);

CREATE TABLE entries (
    campaign_id     text COLLATE "C" NOT NULL,
    seq             bigint NOT NULL CHECK (seq > 0),
    hidden          boolean NOT NULL,
    undone          boolean NOT NULL DEFAULT false,
    -- The entry that this one answers or reveals.
    follows         bigint,
    idempotency_key bytea,
    request_hash    bytea,
    -- What the entry is about, for the filters: as players see it, and the rest.
    public_tags     text[] NOT NULL,
    hidden_tags     text[] NOT NULL,
    doc             json NOT NULL,
    undo            json,
    PRIMARY KEY (campaign_id, seq)
) WITH (toast_tuple_target = 4080); -- An ordinary entry is not worth the time to compress.

CREATE UNIQUE INDEX entries_idempotency ON entries (campaign_id, idempotency_key) WHERE idempotency_key IS NOT NULL;
CREATE INDEX entries_follows ON entries (campaign_id, follows) WHERE follows IS NOT NULL;

-- An index of the entries' tags, in blocks of 64 entries with a bit for each. The last block is not in it.
CREATE TABLE entry_blocks (
    campaign_id text COLLATE "C" NOT NULL,
    tag         text COLLATE "C" NOT NULL,
    block       bigint NOT NULL,
    all_bits    bigint NOT NULL,
    public_bits bigint NOT NULL,
    PRIMARY KEY (campaign_id, tag, block)
);
