"""What every room stands on: who is asking, moves, live pages, forms, words and errors."""
