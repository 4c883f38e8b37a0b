"""Line of sight: whether a collider can be seen from a point, and the sensor contacts that depend on it."""
