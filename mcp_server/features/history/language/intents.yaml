history.undo: {tool: undo_change}
