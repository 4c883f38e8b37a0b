"""One module for each kind of resource. A route only translates."""
