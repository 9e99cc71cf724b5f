"""The one home of sentences, stems, negation and the small models. It needs only the standard library."""
