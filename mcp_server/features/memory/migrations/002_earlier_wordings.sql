-- What a fact said before it was corrected, so that forgetting it finds that too. A secret leaves only its id.
CREATE TABLE fact_wordings (
    fact_id INTEGER NOT NULL REFERENCES facts ON DELETE CASCADE,
    earlier_id INTEGER NOT NULL,
    words TEXT NOT NULL,
    PRIMARY KEY (fact_id, earlier_id, words)
) STRICT;

-- Corrections that were made already are traced through the ledger: an edit names the old id, and a spoken
-- correction quotes the old detail.
WITH RECURSIVE
told (line, id, old, speech) AS MATERIALIZED (
    SELECT line, view ->> '$.arguments.fact_ids[0]', arguments ->> 'fact_id', speech FROM ledger_wording
    WHERE speech GLOB 'Saved. *' AND view GLOB '*fact_ids*' OR speech GLOB 'Updated. *' AND view GLOB '*fact_ids*'
),
quoted (line, id, detail) AS MATERIALIZED (
    SELECT line, id, rtrim(substr(speech, instr(speech, 'That replaces ') + 15), '''.') FROM told
    WHERE old IS NULL AND instr(speech, 'That replaces ')
),
replaced (id, old) AS MATERIALIZED (
    SELECT id, old FROM told WHERE old IS NOT NULL
    UNION
    SELECT id, (
        SELECT max(told.id) FROM told
        WHERE told.line < quoted.line AND instr(told.speech, quoted.detail || '.') AND told.id NOT IN (SELECT id FROM facts)
    ) FROM quoted
),
lineage (fact_id, id) AS (
    SELECT id, id FROM facts
    UNION
    SELECT fact_id, old FROM lineage JOIN replaced USING (id) WHERE old NOT IN (SELECT id FROM facts)
)
INSERT OR IGNORE INTO fact_wordings
SELECT fact_id, id, substr(speech, instr(speech, ' ') + 1) FROM lineage JOIN told USING (id) WHERE id != fact_id;
