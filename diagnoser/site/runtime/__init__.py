"""Python for the browser: the Pyodide runtime, and the archives that it loads."""
