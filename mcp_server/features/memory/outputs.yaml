people:
  kind: objects
  tools: [remember, recall, forget, check_food, get_memory]
  about: Each with name, relation, heard_as, allergies, intolerances, diets and dislikes.
facts:
  kind: objects
  tools: [remember, recall, forget, get_memory]
  about: Each with id, kind and text. An assistant is given no code or password.
ruled_out:
  kind: boolean
  tools: [check_food]
  about: Something in the dish is ruled out for someone. False does not mean that it is safe.
cant_tell:
  kind: boolean
  tools: [check_food]
  about: Too little is known of the dish or the person.
conflicts:
  kind: objects
  tools: [check_food]
  about: Each with person, ingredient, kind and certain.
