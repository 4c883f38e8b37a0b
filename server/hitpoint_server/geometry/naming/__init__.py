"""Which cell or triangle of a shape is meant: at a point of contact, under a character, or within a subject.

Contacts, rays and sweeps don't say. Those that are reported are looked up afterwards, so the rest pay nothing.
"""
