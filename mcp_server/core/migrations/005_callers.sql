-- A proposal keeps its whole caller, so that a yes makes the call with the same rights.
ALTER TABLE proposals ADD COLUMN device TEXT NOT NULL DEFAULT 'client';
ALTER TABLE proposals ADD COLUMN room TEXT NOT NULL DEFAULT '';
ALTER TABLE proposals ADD COLUMN person TEXT NOT NULL DEFAULT '';

UPDATE proposals SET device = 'panel', room = 'kitchen' WHERE caller = 'kitchen';
UPDATE proposals SET device = 'terminal' WHERE caller IN ('chat', 'command line');
UPDATE proposals SET device = 'daemon' WHERE caller = 'scheduler';
UPDATE proposals SET device = 'phone' WHERE caller GLOB '* (phone)';
