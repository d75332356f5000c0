focus.start: {tool: set_focus, slots: &until {duration: "duration:seconds", when: "when:until"}, like: [focus.extend]}
focus.extend: {tool: set_focus, arguments: {action: extend}, slots: *until}
focus.stop: {tool: set_focus, arguments: {action: stop}}
focus.status: {tool: get_focus}
