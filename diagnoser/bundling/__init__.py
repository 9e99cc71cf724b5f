"""Find the code, data and libraries that an entry point needs, for the browser and for the plugin."""
