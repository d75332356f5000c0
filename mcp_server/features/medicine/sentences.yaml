intents:
  - intent: medicine.taken
    tool: record_dose
    context: reminder_due
    sentences:
      - "[yes] [(i|he|she|they)] [has|have|is] [just|already] (took|taken|had) (it|them)"
      - "[it is] taken"
    examples:
      - he's taken it
