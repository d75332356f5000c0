"""Backups, export, restore and repair of the household's database."""
