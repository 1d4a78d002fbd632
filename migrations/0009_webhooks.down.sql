ALTER TABLE campaigns DROP has_webhooks;
DROP TABLE webhook_messages, webhooks;
