"""Recipes as people bring them: web pages, JSON-LD and plain text. Nothing here touches the store."""
