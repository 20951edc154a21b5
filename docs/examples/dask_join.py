"""Prints what only one of two listings has, by joining their keys on a local Dask cluster.

Usage: dask_join.py WINDOWS-LISTING BASE POSIX-LISTING BASE   Each is UTF-8, with a path a line.
"""

import sys
from typing import Any

import dask.bag
from dask.distributed import Client

import lexpath


def key_below(path: str, base: str, dialect: str) -> bytes:
    """The key that the path would have on Windows. A name that Windows cannot hold meets none."""
    try:
        moved = lexpath.rebase(base, path, "\\\\?\\C:\\", dialect, "windows")
    except lexpath.Error as error:
        if error.status != "LEXPATH_E_UNSPELLABLE":
            raise
        return lexpath.key(path, "posix")
    return lexpath.key(moved, "windows")


def read(file: str, base: str, dialect: str) -> Any:
    lines = dask.bag.read_text(file, blocksize="32MB", encoding="utf-8-sig")
    paths = lines.map(str.rstrip, "\r\n").filter(None)
    # With a separator after it, a listed `aux.c` is the file and no device.
    rows = paths.map(lambda path: (key_below(path + "/", base, dialect).hex(), path))
    return rows.to_dataframe(meta={"key": str, "path": str})


def main(source: str, source_base: str, copy: str, copy_base: str) -> None:
    a, b = read(source, source_base, "windows"), read(copy, copy_base, "posix")
    joined = a.merge(b, on="key", how="outer", suffixes=("_a", "_b"), indicator=True)
    lone = joined[joined["_merge"] != "both"].compute()
    for mark, column in ("<", "path_a"), (">", "path_b"):
        for path in sorted(lone[column].dropna()):
            print(mark, path)


if __name__ == "__main__":
    with Client(host="127.0.0.1", dashboard_address=None):
        main(*sys.argv[1:])
