"""What colliders were at earlier ticks, for lag compensation and for CCD."""
