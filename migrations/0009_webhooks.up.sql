CREATE TABLE webhooks (
    campaign_id   text COLLATE "C" NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    id            text COLLATE "C" NOT NULL,
    -- These two are credentials. Unlike a token they are needed whole, so they cannot be hashed.
    url           text NOT NULL,
    secret        text NOT NULL,
    -- Empty for the default.
    format        text NOT NULL,
    view          text NOT NULL,
    paused        boolean NOT NULL,
    -- Changed by every edit, which stops a delivery that began under the old settings.
    revision      bigint NOT NULL,
    -- The last entry that was delivered or passed over.
    seq           bigint NOT NULL,
    failures      integer NOT NULL DEFAULT 0,
    failing_since timestamptz,
    error         text NOT NULL DEFAULT '',
    retry_at      timestamptz NOT NULL DEFAULT now(),
    -- A server's claim to deliver, which lapses unless it is renewed.
    lease         bigint,
    leased_until  timestamptz NOT NULL DEFAULT '-infinity',
    PRIMARY KEY (campaign_id, id)
) WITH (fillfactor = 50);

-- The messages that Discord made of an entry, in order, so that an undo can take them back.
CREATE TABLE webhook_messages (
    campaign_id text COLLATE "C" NOT NULL,
    webhook_id  text COLLATE "C" NOT NULL,
    seq         bigint NOT NULL,
    message_ids text[] NOT NULL,
    PRIMARY KEY (campaign_id, webhook_id, seq),
    FOREIGN KEY (campaign_id, webhook_id) REFERENCES webhooks ON DELETE CASCADE
);

-- Play reads this with the campaign's row, so that a campaign with no webhook pays for no lookup.
ALTER TABLE campaigns ADD has_webhooks boolean NOT NULL DEFAULT false;
