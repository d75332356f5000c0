"""The slots of sentences about reminders, alarms and medicine."""

from mcp_server.features.reminders.readers import alarms, errands, mentions

READERS = errands.READERS | alarms.READERS | mentions.READERS
