backup.make: {tool: back_up, gist: make a backup}
backup.query: {tool: get_backups}
system.reset: {tool: reset_trivet}
