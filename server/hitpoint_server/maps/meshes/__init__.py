"""3D scenes: glTF, OBJ and STL.

trimesh reads only STL here. From glTF it silently drops fans and instances, and in OBJ it fills a concave face's notch.
"""
