"""3D scenes: glTF, OBJ and STL."""
