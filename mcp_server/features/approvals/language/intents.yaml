approval.query: {tool: get_proposals}
