"""Preview, apply and undo changes to a user's files."""
