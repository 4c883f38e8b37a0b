"""The rules of movement: moves that are asked for, blocking, flight, swept paths and bullets."""
