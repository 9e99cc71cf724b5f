"""What a said or written rule forbids, and the permission rules that would enforce it."""
