"""Which language a browser gets, and the catalogues that translate into it."""
