"""Layouts (sizes, colours and fonts), lengths as users type them, and geometry."""
