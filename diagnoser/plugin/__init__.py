"""The commands inside Claude Code, and the build and installer of the plugin that carries them."""
