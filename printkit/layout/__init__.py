"""Layouts, lengths and geometry."""
