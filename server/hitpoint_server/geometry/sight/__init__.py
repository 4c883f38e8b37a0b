"""What a test of line of sight needs: points on a shape's outline, and any-hit rays against many-part shapes."""
