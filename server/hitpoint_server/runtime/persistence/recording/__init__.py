"""Files of all that was done to a level, from which its ticks can be run again."""
