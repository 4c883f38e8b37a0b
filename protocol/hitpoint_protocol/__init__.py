"""The vocabulary that the server and its clients share: models, binary frames, errors and limits. No I/O."""
