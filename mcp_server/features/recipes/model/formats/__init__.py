"""Recipes as people bring them: web pages, JSON and plain text."""
