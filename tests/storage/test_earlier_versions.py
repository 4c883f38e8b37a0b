"""Every later version has to open what an earlier one wrote. Add a folder to kept/ for each format; change none.

A folder's name starts with its store's format, and may go on with the release that wrote it. It holds a store as a
crash left it (with a deleted level, moved actors, and edits that are in no other row yet), and the level files that the
server exported at that moment.
"""

import json
import shutil
from pathlib import Path

import pytest
from alembic.command import upgrade
from alembic.config import Config
from sqlalchemy import MetaData, create_engine

from hitpoint_protocol.errors import InvalidInput
from hitpoint_server.level import Level
from hitpoint_server.storage import tables
from tests.matching import matches
from tests.storage.running import running

KEPT = Path(__file__).with_name("kept")


@pytest.fixture(params=sorted(KEPT.iterdir()), ids=lambda folder: folder.name)
def folder(request):
    return request.param


def level_files(folder):
    return {file.stem: json.loads(file.read_bytes()) for file in folder.glob("*.json")}


def copy_rows(file, store, version):
    source, target = create_engine(f"sqlite:///{file}"), create_engine(store.replace("://", "+psycopg://"))
    with source.connect() as reading, target.begin() as writing:
        config = Config(attributes={"connection": writing})
        config.set_main_option("script_location", "hitpoint_server.storage:migrations")
        upgrade(config, version)
        (schema := MetaData()).reflect(writing, only=lambda name, _: name != tables.VERSION_TABLE)
        for table in schema.sorted_tables:
            if rows := reading.execute(table.select()).mappings().all():
                writing.execute(table.insert(), rows)
    source.dispose()
    target.dispose()


def test_the_current_format_is_kept():
    assert (KEPT / tables.VERSION / "levels.db").exists()


async def test_a_kept_store_opens_with_all_that_it_held(folder, store, tmp_path):
    file = shutil.copy(folder / "levels.db", tmp_path)
    if store.startswith("postgresql"):
        copy_rows(file, store, folder.name.partition("-")[0])
    async with running(store) as registry:
        opened = {runner.id: await runner.read(Level.export) for runner in registry}
    assert opened.keys() == {"flat", "deep"}
    assert matches(level_files(folder), opened, within=0)


def test_a_kept_level_file_loads_with_or_without_its_format(folder):
    for file in level_files(folder).values():
        level = Level.from_spec(file)
        assert matches(file | {"format": "..."}, level.export(), within=0)
        # Half a second at a velocity of (1, 0) and an acceleration of (0, -1), from (1, 2).
        assert level.actor("Zoë 勇者").position[:2] == (1.5, 1.875)
        if file.pop("format") == 1:
            assert Level.from_spec(file).export() == level.export()


def test_a_level_file_from_a_newer_version_is_refused_as_that():
    with pytest.raises(InvalidInput, match="a newer Hitpoint wrote this level file"):
        Level.from_spec({"format": 2, "dimensions": 2})
