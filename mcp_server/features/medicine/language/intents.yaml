# A schedule goes to the tool as words, so that one which cannot be kept is refused in words.
medicine.add:
  like: [medicine.add/also, medicine.add/several, reminder.add]
  tool: add_medicine
  slots: &regimen {person: person, drug: drug, amount: "dose:dose | text:dose", schedule: "text:schedule"}
  fresh: [amount, schedule]
medicine.add/also: {tool: add_medicine, arguments: {also: true}, slots: *regimen, fresh: [amount, schedule]}
medicine.add/several: {tool: add_medicine, slots: {person: person, drug: "dosed_drug[]", schedule: "text:schedules[]"}}
medicine.change: {tool: change_medicine, slots: *regimen, refers: medicine}
medicine.change/quiet: {tool: change_medicine, arguments: {reminders: false}, slots: &which {person: person, drug: drug}, refers: medicine}
medicine.change/remind: {tool: change_medicine, arguments: {reminders: true}, slots: *which, refers: medicine}
medicine.stop: {tool: stop_medicine, slots: *which}
medicine.record:
  tool: record_dose
  slots: &dose {person: person, drug: drug, amount: "dose:dose | text:dose", when: "past_time:when"}
  fresh: amount
medicine.skip: {tool: record_dose, arguments: {outcome: skipped}, slots: *dose, like: [medicine.miss]}
medicine.miss: {tool: record_dose, arguments: {outcome: missed}, slots: *dose}
medicine.status: {tool: get_doses, slots: &asked {person: person, drug: drug, when: "past_time:when"}}
medicine.status/last: {tool: get_doses, arguments: {asking: last}, slots: *asked}
medicine.status/more: {tool: get_doses, arguments: {asking: more}, slots: *which}
medicine.query: {tool: get_medicines, slots: *which}
none/not_taken: {say: "Okay, I haven't recorded it as taken."}
none/cannot_advise: {say: "I give no advice on medicines. The label, a pharmacist or a doctor can tell you."}
