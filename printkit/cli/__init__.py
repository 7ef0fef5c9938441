"""The `maurice print` command: its options, warnings and advice."""
