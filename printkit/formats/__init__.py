"""Turns a print order into the bytes of PDF, PNG and Tabletop Simulator files."""
