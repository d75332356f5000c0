recipes:
  kind: objects
  tools: [find_recipes]
  about: Each with id, name, minutes, servings, the ingredients that are missing, and any allergy warning.
recipe:
  kind: object
  tools: [get_recipe, import_recipe]
  about: With id, name, minutes, servings, ingredients, steps and any allergy warning.
days:
  kind: objects
  tools: [get_meal_plan, plan_meal, clear_meal]
  about: Each with its day and its meals.
