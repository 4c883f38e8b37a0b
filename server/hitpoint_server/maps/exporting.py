"""What to do with a file that can't be imported as it is, such as an engine's own scene."""

_GODOT = "a Godot scene; open it in Godot and use Scene > Export As > glTF 2.0 Scene, which keeps 3D physics shapes"
_UNITY = "a Unity file; export the scene as glTF with the glTFast or UnityGLTF package, or a terrain with Export Raw"
_UNREAL = "an Unreal file; open it in Unreal Editor and use File > Export All, with glTF as the type"
_BLENDER = "a Blender file; open it in Blender and use File > Export > glTF 2.0, with Custom Properties on"
_INTERCHANGE = "in a 3D format that isn't read; import it into Blender and use File > Export > glTF 2.0"
_MODELLER = "a 3D editor's own file; open it in that editor and export it as glTF 2.0 or OBJ"
_ROBLOX = "a Roblox file; open it in Roblox Studio and export it as OBJ"
_BRUSHES = "a brush editor's map; export it as OBJ, as TrenchBroom does with File > Export"
_TILED_PART = "part of a Tiled project, not a map; import each .tmx or .tmj map"

EXPORT_ADVICE = {
    **dict.fromkeys((".tscn", ".scn", ".escn"), _GODOT),
    **dict.fromkeys((".unity", ".prefab", ".unitypackage"), _UNITY),
    **dict.fromkeys((".umap", ".uasset"), _UNREAL),
    ".blend": _BLENDER,
    **dict.fromkeys((".fbx", ".dae", ".usd", ".usda", ".usdc", ".usdz", ".ply", ".abc"), _INTERCHANGE),
    **dict.fromkeys((".max", ".3ds", ".ma", ".mb", ".c4d", ".skp"), _MODELLER),
    **dict.fromkeys((".rbxl", ".rbxlx", ".rbxm", ".rbxmx"), _ROBLOX),
    **dict.fromkeys((".map", ".vmf"), _BRUSHES),
    **dict.fromkeys((".world", ".tiled-project", ".tsx", ".tsj", ".tx", ".tj"), _TILED_PART),
    **dict.fromkeys((".exr", ".hdr"), "an image of a kind that isn't read; save the heightmap as a 16-bit grey PNG"),
}
"""By the file's ending. Each completes the sentence "NAME is ..."."""
