"""The one command that uses the model: a subagent reads a digest, and its quotes are checked."""
