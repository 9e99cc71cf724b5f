"""What an instruction file names, and whether the project still has it. Start at `checks/stale.py`."""
