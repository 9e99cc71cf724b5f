"""What comes back after each compaction: the pins, the standing rules and the plan. Also the hook and its installer."""
