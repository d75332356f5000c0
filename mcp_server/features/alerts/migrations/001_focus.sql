-- An alert is resolved by the feature that raised it, and focus mode's are now this one's.
UPDATE alerts SET feature = 'alerts' WHERE feature = 'focus';
