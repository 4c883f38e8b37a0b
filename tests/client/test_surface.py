import runpy
import subprocess
import sys
from pathlib import Path

import hitpoint_client

PUBLIC = """
    AsyncClient AsyncLevel AsyncLevelActor AsyncStream AsyncBatch Client Level LevelActor Stream Batch
    Actor Bounce Character Collider Controller Profile Stance StanceCollider
    Box Capsule Circle Cylinder Heightfield Hull Mesh Point Polygon Polyline Segment Sphere Tiles
    Handler Handles RayHits Reply Tick Touch
    HitpointError Conflict Forbidden Gone InvalidInput NotFound TooLarge TooMany Unauthorized Unavailable
    ConnectionFailed HandlerWarning MovesRefused OutcomeUnknown
"""


def test_the_public_names_are_these_and_no_others():
    defined = {name for name, value in vars(hitpoint_client).items() if isinstance(value, type)}
    assert set(hitpoint_client.__all__) == set(PUBLIC.split()) == defined


def test_importing_the_client_loads_nothing_of_the_server():
    script = "import sys, hitpoint_client; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "hitpoint_protocol" in loaded
    assert not loaded & {"hitpoint_server", "numba", "fastapi", "uvicorn", "shapely"}


def test_the_blocking_client_is_up_to_date_with_the_async_one():
    writer = runpy.run_path(str(Path(__file__).parents[2] / "client_sdk" / "python" / "write_blocking.py"))
    stale = [file.name for file, text in writer["blocking_files"]().items() if file.read_text("utf-8") != text]
    assert stale == [], "run `make format`"
