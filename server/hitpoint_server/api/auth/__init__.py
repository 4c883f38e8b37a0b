"""Who is calling: keys, tokens, and the guard of a server that has no key."""
