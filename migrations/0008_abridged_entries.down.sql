DO $$ BEGIN
    IF EXISTS (SELECT FROM entries WHERE doc->'seq' IS NULL OR undo IS NOT NULL AND undo->'last_change' IS NULL) THEN
        RAISE 'Earlier releases would misread abridged entries. Restore a dump made before the upgrade.';
    END IF;
END $$;

COMMENT ON COLUMN entries.doc IS NULL;
