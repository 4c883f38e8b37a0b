"""The rules of movement: moves that are asked for, blocking, pushing, push-out, flight, swept paths and bullets."""
