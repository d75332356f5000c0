alert.stop: {tool: stop_ringing, context: ringing}
alert.query: {tool: get_alerts}
alert.hush: {tool: hush_topic, slots: {topic: "text:topic"}}
alert.unhush: {tool: hush_topic, arguments: {hushed: false}, slots: {topic: "text:topic"}}
away.start: {tool: set_away, slots: {when: "when:until | from_now:until", duration: "from_now:until"}}
away.end: {tool: set_away, arguments: {away: false}}
quiet.set: {tool: set_quiet_hours, slots: {when: "evening_time:start", to: "morning_time:end"}}
quiet.query: {tool: set_quiet_hours}
focus.start: {tool: set_focus, slots: &until {duration: "duration:seconds", when: "when:until"}, like: [focus.extend]}
focus.extend: {tool: set_focus, arguments: {action: extend}, slots: *until}
focus.stop: {tool: set_focus, arguments: {action: stop}}
focus.status: {tool: get_focus}
