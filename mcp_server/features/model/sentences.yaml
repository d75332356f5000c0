intents:
  - intent: model.status
    tool: get_model_status
    sentences:
      - "are you [working|running] (online|offline)"
      - "(what|which) (model|engine|language model|ai) (are you using|do you use)"
    examples:
      - are you online
      - which model are you using
