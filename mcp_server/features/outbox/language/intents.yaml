outbox.send: {tool: send_to_phone, slots: {list: "list:list_name"}, refers: listing}
outbox.send/note: {tool: send_to_phone, slots: {text: "text:note"}}
outbox.code.query: {tool: show_as_code, slots: {list: "list:list_name"}, refers: listing}
outbox.test: {tool: send_test_message}
outbox.status: {tool: get_outbox, slots: {topic: "text:about"}}
none/cannot_send_list: {say: "I can only send a list to the household's own phone.", strength: weak}
