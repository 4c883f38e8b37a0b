"""Turns the maps that editors save into levels of static actors."""

from hitpoint_server.maps.errors import MapError
from hitpoint_server.maps.importing import Imported, import_map
from hitpoint_server.maps.summary import LayerReport, Summary

__all__ = ["Imported", "LayerReport", "MapError", "Summary", "import_map"]
