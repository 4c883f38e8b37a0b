"""Describes the wire as data, from the Python models. `write_spec.py` puts the results in `spec/`."""
