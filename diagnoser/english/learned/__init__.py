"""Three small learned models, and the word vectors that they share. `make rules` trains them."""
