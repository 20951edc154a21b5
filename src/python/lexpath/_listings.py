"""Checks and pairings in Python's manner. The words for causes are those of the command's JSON."""

from __future__ import annotations

import itertools
import operator
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from . import _lexpath
from ._objects import AnyPath, Rules

USUAL_SYSTEMS = ("windows", "macos", "linux")

# Each list is in the order of an enum in the C headers.
CAUSES = [
    "case", "normalization", "trimming", "reserved-name", "forbidden-character",
    "trailing-dot-or-space", "ill-formed", "invisible-character", "too-long", "reserved-name",
    "leading-space",
]
MEASURES = [
    ("too-long", "utf-16"), ("too-long", "bytes"), ("path-too-long", "utf-16"),
    ("path-too-long", "bytes"), ("too-many-marks", "marks"),
]
FORMS = ["mixed", "NFC", "NFD"]
TYPES = [None, "file", "folder", "other"]
KINDS = ["unpaired", "differs", "conflict", "respelled", "renamed"]
RESPELLINGS = ["code-page", "substitution", "flattening", "trimming", "normalization", "case"]


def names_of(bits: int, names: list[str]) -> tuple[str, ...]:
    return tuple(name for place, name in enumerate(names) if bits >> place & 1)


def several(texts: Iterable[Any]) -> Iterable[Any]:
    return [texts] if isinstance(texts, (str, bytes)) else texts


def exclusions(exclude: Iterable[AnyPath] | Rules, dialect: str | None) -> _lexpath.Rules | None:
    if isinstance(exclude, Rules):
        if (exclude.dialect or _lexpath.NATIVE_DIALECT) != (dialect or _lexpath.NATIVE_DIALECT):
            raise ValueError("the rules to exclude by are of another dialect")
        return exclude._compiled
    rules = Rules(dialect)
    for pattern in several(exclude):
        if _lexpath.split(pattern, dialect)[0]:
            raise ValueError(f"{pattern!r}: an exclusion starts from the base, so it is relative")
        rules.add_denial(pattern)
    return rules._compiled if rules else None


class Finding(NamedTuple):
    """What would break. What does not apply to its cause is None."""

    path: str | bytes
    systems: tuple[str, ...]
    cause: str
    other: str | bytes | None = None
    file_and_folder: bool | None = None
    forms: tuple[str, str] | None = None
    character: str | None = None
    length: int | None = None
    limit: int | None = None
    unit: str | None = None
    below: int | None = None


class Renaming(NamedTuple):
    """If no renaming mends the path, `to` is None and `reason` says why."""

    path: str | bytes
    to: str | bytes | None
    reason: str | None


def make_finding(row: tuple[Any, ...]) -> Finding:
    path, systems, number, other, is_mixed, character, measure, length, limit, below, forms = row
    found = Finding(path, names_of(systems, _lexpath.SYSTEMS), CAUSES[number])
    if found.cause == "normalization":
        found = found._replace(forms=(FORMS[forms[0]], FORMS[forms[1]]))
    if other is not None:
        return found._replace(other=other, file_and_folder=bool(is_mixed))
    if limit:
        cause, unit = MEASURES[measure]
        below = below if cause == "path-too-long" else None
        return found._replace(cause=cause, length=length, limit=limit, unit=unit, below=below)
    return found._replace(character=chr(character)) if found.cause.endswith("character") else found


def run_check(
    paths: Iterable[AnyPath], dialect: str | None, systems: Iterable[str], base: AnyPath,
    under: AnyPath, max_path: int | None, exclude: Iterable[AnyPath] | Rules, suggests: bool,
) -> list[tuple[Any, ...]]:
    wanted = set(several(systems))
    if not wanted or not wanted <= set(_lexpath.SYSTEMS):
        raise ValueError(f"systems are one or more of {_lexpath.SYSTEMS}, not {sorted(wanted)}")
    if max_path is not None and max_path < 1:
        raise ValueError("max_path is 1 or more")
    bits = sum(1 << _lexpath.SYSTEMS.index(name) for name in wanted)
    excluded = exclusions(exclude, dialect)
    return _lexpath.check(paths, dialect, bits, base, under, max_path or 0, excluded, suggests)


def check(
    paths: Iterable[AnyPath], dialect: str | None = None, *, systems: Iterable[str] = USUAL_SYSTEMS,
    base: AnyPath = "", under: AnyPath = "", max_path: int | None = None,
    exclude: Iterable[AnyPath] | Rules = (),
) -> list[Finding]:
    """What would collide or fail were the tree below `base` copied to `under` on those systems."""
    rows = run_check(paths, dialect, systems, base, under, max_path, exclude, False)
    return list(map(make_finding, rows))


def suggest(
    paths: Iterable[AnyPath], dialect: str | None = None, *, systems: Iterable[str] = USUAL_SYSTEMS,
    base: AnyPath = "", under: AnyPath = "", max_path: int | None = None,
    exclude: Iterable[AnyPath] | Rules = (),
) -> list[Renaming]:
    """Renamings after which `check` finds nothing, deepest first; then any that cannot be made."""
    rows = run_check(paths, dialect, systems, base, under, max_path, exclude, True)
    return list(map(Renaming._make, rows))


class Line(NamedTuple):
    """A listed path. A checksum is bytes or hex, and a type "file", "folder" or "other"."""

    path: AnyPath
    size: int | None = None
    checksum: str | bytes | None = None
    type: str | None = None


class Difference(NamedTuple):
    """`kind` is "unpaired", "differs", "conflict", "respelled" or "renamed".

    An unpaired path is `a` or `b`. A conflict is two lines of one `side` that are one path.
    """

    kind: str
    a: str | bytes | None
    b: str | bytes | None
    side: str | None
    is_folder: bool
    files: int
    causes: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Pairing:
    """It is true if the listings agree. `compared` counts the pairs with sizes or checksums."""

    differences: list[Difference]
    paired: int
    compared: int

    def __bool__(self) -> bool:
        return not self.differences


Listing = Iterable[AnyPath | tuple[Any, ...]]


def plain_line(line: AnyPath | tuple[Any, ...]) -> AnyPath | tuple[AnyPath, int, bytes, int]:
    if not isinstance(line, tuple):
        return line
    path, size, checksum, kind = Line(*line)
    is_negative = size is not None and operator.index(size) < 0
    if is_negative or checksum in ("", b"") or kind not in TYPES:
        raise ValueError(f"{line!r}: a size is negative, a checksum empty or a type unknown")
    digest = bytes.fromhex(checksum) if isinstance(checksum, str) else checksum or b""
    return path, -1 if size is None else size, digest, TYPES.index(kind)


def describe_side(
    listing: Listing, base: AnyPath, own: str | None, dialect: str | None
) -> tuple[Iterator[Any], AnyPath, str | None]:
    if isinstance(listing, (str, bytes)):
        raise TypeError(f"expected an iterable of paths, not the one path {listing!r}")
    lines = map(plain_line, listing)
    start = list(itertools.islice(lines, 1))
    shown = [base, *(line[0] if isinstance(line, tuple) else line for line in start)]
    if own is None and (dialect or _lexpath.NATIVE_DIALECT).startswith("windows"):
        own = "windows" if any(map(_lexpath.looks_like_windows, shown)) else None
    elif own is None and dialect:
        own = "posix"
    return itertools.chain(start, lines), base, own


def pair(
    a: Listing, b: Listing, dialect: str | None = None, *, base_a: AnyPath = "",
    base_b: AnyPath = "", dialect_a: str | None = None, dialect_b: str | None = None,
    exclude: Iterable[AnyPath] | Rules = (), explain: bool = False,
) -> Pairing:
    """Pair two listings of paths or Lines one to one, by what lies below their bases.

    Under a Windows dialect, a side is Windows' if its base or first path looks so, and otherwise
    POSIX. With `explain`, respellings are paired and a whole folder is one difference.
    """
    otherwise = "." if base_a or base_b else ""
    side_a = describe_side(a, base_a or otherwise, dialect_a, dialect)
    side_b = describe_side(b, base_b or otherwise, dialect_b, dialect)
    rows, paired, compared, incomparable = _lexpath.pair(
        side_a, side_b, dialect, exclusions(exclude, dialect), explain
    )
    if incomparable:
        raise ValueError("the sides have checksums of different sizes: use one algorithm for both")
    differences = [
        Difference(
            KINDS[kind], first, second,
            "ab"[side] if KINDS[kind] in ("unpaired", "conflict") else None,
            bool(is_folder), files, names_of(causes, RESPELLINGS),
        )
        for kind, side, first, second, is_folder, files, causes in rows
    ]
    return Pairing(differences, paired, compared)
