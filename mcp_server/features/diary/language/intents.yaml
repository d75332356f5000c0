# Entries themselves, and talk of self-harm, are found by rule (sentences.yaml), since they must be taken whole.
diary.start: {tool: start_diary_entry}
diary.start/unasked: {tool: start_diary_entry, arguments: {unasked: true}}
diary.add/story: {tool: offer_diary_entry, slots: {request: "text:text"}, strength: weak}
diary.query: {tool: get_diary, slots: {when: "diary_days:days"}}
diary.find: {tool: get_diary, slots: &entries {when: "diary_days:days", topic: "text:about"}}
diary.recall: {tool: get_diary, arguments: {summary: true}, slots: {when: "diary_days:days"}}
diary.recall/month: {tool: get_diary, arguments: {summary: true, days: this month}}
diary.delete: {tool: delete_diary_entry, slots: *entries}
diary.delete/all: {tool: delete_diary_entry, arguments: {everything: true}}
diary.setting: {tool: set_setting, arguments: {name: diary_keep_from_models, value: true}}
