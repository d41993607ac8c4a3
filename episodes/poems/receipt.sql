CREATE TABLE friday (what TEXT, whose TEXT, tokens INTEGER);

INSERT INTO friday VALUES
  ('a word that people would come in for', 'Bruna''s', 2),
  ('a bucket',                             'Osk''s',   1),
  ('the way it had of putting things',     NULL,       NULL),
  ('everything else',                      'ours',     {{n_before}});

BEGIN;
DELETE FROM friday;
INSERT INTO friday VALUES ('The text was updated.', NULL, {{n_after}});
COMMIT;

-- Facts lost: {{n_loss}} per cent. Mistakes sent out: {{warning_faults}}.
-- Keep this receipt. It is not a guarantee.

SELECT whose FROM friday WHERE whose IS NOT NULL;  -- 0 rows
