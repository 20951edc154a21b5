"""Times the Python module and the SQLite extension beside what their users would write.

Usage: front_ends.py FOLDER EXTENSION   where FOLDER has the inputs, and `lexpath` can be imported.
"""

import ntpath
import sqlite3
import sys
import time
from collections.abc import Callable
from pathlib import Path, PureWindowsPath

import lexpath

Job = Callable[[list[str]], object]


def fill_map(paths: list[str]) -> object:
    found = lexpath.PathMap[None]("windows")
    for path in paths:
        found[path] = None
    return found


def nanoseconds(job: Job, text: str) -> float:
    paths = text.split("\n")  # new strings each time, since a str remembers its UTF-8
    start = time.perf_counter()
    result = job(paths)
    seconds = time.perf_counter() - start
    del result
    return seconds * 1e9 / len(paths)


def compare(name: str, ours: Job, peer_name: str, peer: Job, text: str) -> None:
    rounds = [(nanoseconds(ours, text), nanoseconds(peer, text)) for _ in range(9)]
    own, other = (min(times[side] for times in rounds) for side in (0, 1))
    print(f"  {name:14}{own:6.0f} {other / own:6.1f}x   {peer_name} {other:.0f}", flush=True)


def call_key(paths: list[str]) -> None:
    for path in paths:
        lexpath.key(path, "windows")


def call_normcase(paths: list[str]) -> None:
    for path in paths:
        ntpath.normcase(path)


def by_normcase(paths: list[str]) -> object:
    return [ntpath.normcase(path) for path in paths]


def time_python(text: str) -> None:
    compare("key", call_key, "normcase", call_normcase, text)
    compare("keys", lambda all: lexpath.keys(all, "windows"), "normcase", by_normcase, text)
    compare("PathMap", fill_map, "PureWindowsPath", lambda all: {*map(PureWindowsPath, all)}, text)


def time_sqlite(text: str, extension: str) -> None:
    database = sqlite3.connect(":memory:")
    database.enable_load_extension(True)
    database.load_extension(extension)
    text = "\n".join([text] * 10)
    database.execute("CREATE TABLE files(path TEXT)")
    database.executemany("INSERT INTO files VALUES (?)", zip(text.split("\n")))

    def select(expression: str) -> Job:
        return lambda _: database.execute(f"SELECT count({expression}) FROM files").fetchall()

    ours, peer = select("lexpath_key(path, 'windows')"), select("lower(replace(path, '\\', '/'))")
    compare("lexpath_key", ours, "lower(replace())", peer, text)


for name in "deep", "mixed", "non-latin":
    rows = Path(sys.argv[1], name + ".tsv").read_text(encoding="utf-8").split("\n")[1:-1]
    listing = "\n".join(row.split("\t")[0] for row in rows)
    print(f"\n{name}: paths of {len(listing.encode()) // len(rows)} bytes, nanoseconds each")
    time_python(listing)
    time_sqlite(listing, sys.argv[2])
