"""The saved games taken together: who played them, their records and rankings, and how they travel."""
