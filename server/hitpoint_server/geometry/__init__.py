"""One question about two shapes: contact, ray, sweep or distance. A 2D shape is a 3D one in the plane z = 0."""
