briefing.query: {tool: get_briefing}
