"""`maurice print`: its options, warnings and advice."""
