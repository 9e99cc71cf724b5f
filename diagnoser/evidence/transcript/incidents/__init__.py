"""Moments of trouble: finding them, and tracing one back to where the matter was said."""
