"""Labelled cases and their scorers. The tests, the benchmarks and the training import them."""
