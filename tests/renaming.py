#!/usr/bin/env python3
"""On seeded trees, `check` must agree with a slow model, and pass once its plan is applied."""

import collections
import json
import os
import random
import re
import subprocess
import sys
import unicodedata

PIECES = ["a", "A", "b", "aux", "con", "sole", ".", " ", ":", "_", "-2", ".txt", "é", "e\u0301"]
PIECES += ["É", "ß", "ss", "😀", "\u200b", "\ufdd0", "_vti", "~$", "long name " * 3, "語" * 90]
SYSTEMS = {"windows": (259, 3), "macos": (1023, 1), "linux": (4095, 1), "onedrive": (400, 0)}
reached = collections.Counter()


def units(text):
    return len(text.encode("utf-16-le")) // 2


def on_mac(name):
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", name).casefold())


def is_faulty(system, name):
    if system == "linux":
        return len(name.encode()) > 255
    patterns = {"macos": "\ufdd0", "windows": r":|[. ]$|^(aux|con) *(\.|$)"}
    patterns["onedrive"] = patterns["windows"] + r"|^ |^~\$|_vti_"
    return units(name) > 255 or re.search(patterns[system] + "|\u200b", name, re.I)


def is_broken(system, ways, max_path):
    limit, root = SYSTEMS[system]
    is_windows = system in ("windows", "onedrive")
    fold = (lambda name: name.rstrip(". ").lower()) if is_windows else on_mac
    length = units if is_windows else lambda text: len(text.encode())
    return (
        any(is_faulty(system, way[-1]) for way in ways)
        or any(root + length("/".join(way)) > (max_path or limit) for way in ways)
        or (system != "linux" and len({(way[:-1], fold(way[-1])) for way in ways}) < len(ways))
    )


def make_tree(chance):
    ways = [()]
    pieces = chance.sample(PIECES, chance.randint(2, 8))
    for _ in range(chance.choice([2, 6, 40])):
        name = "".join(chance.choices(pieces, k=chance.randint(1, 3)))
        way = chance.choice(ways) + (name,)
        ways += [way] if name not in (".", "..") else []
        if chance.random() < 0.05 and name not in (".", ".."):
            ways.append(way[:-1] + (chance.choice([name.upper(), name + "."]),))
    return set(ways[1:])


def with_folders(ways):
    return {way[:size] for way in ways for size in range(1, len(way) + 1)}


def run(ways, options, chance):
    lines = chance.choice([sorted(ways), chance.sample(sorted(ways), len(ways))])
    command = [os.path.join(os.environ["BUILD"], "lexpath"), "check", "--json", "-z", *options]
    listing = "".join("/".join(way) + "\0" for way in lines)
    done = subprocess.run(command, input=listing, capture_output=True, encoding="utf-8")
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()], done.stderr


def apply(ways, old, new):
    """As `mv -n` on a disk that ignores case and normalization."""
    assert old in ways and old[:-1] == new[:-1]
    assert all(on_mac(way[-1]) != on_mac(new[-1]) for way in ways if way[:-1] == new[:-1])
    assert new[-1].endswith(".txt") or not re.search(r".\.txt$", old[-1])
    return {new + way[len(old):] if way[: len(old)] == old else way for way in ways}


def check(seed):
    chance = random.Random(seed)
    ways = make_tree(chance)
    systems = chance.sample(sorted(SYSTEMS), chance.randint(1, 4))
    max_path = chance.choice([0, 0, 10, 25, 60])
    options = ["-d", "posix", "--for", ",".join(systems), "--exclude", "A_*"]
    options += ["--max-path", str(max_path)] if max_path else []

    def broken():
        kept = with_folders(way for way in ways if not any(n.startswith("A_") for n in way))
        return {system for system in systems if is_broken(system, kept, max_path)}

    _, findings, _ = run(ways, options, chance)
    assert {system for found in findings for system in found["systems"]} == broken()
    status, plan, complaint = run(ways, [*options, "--suggest"], chance)
    reached.update({found["cause"] for found in findings} | {status})
    for step in plan:
        ways = apply(ways, *(tuple(step[field].split("/")) for field in ("path", "to")))
    assert (status == 0) == (not findings) and (status == 2) == ("cannot be mended" in complaint)
    assert status == 2 or (not broken() and run(ways, options, chance)[0] == 0)


count = int(sys.argv[1]) if len(sys.argv) > 1 else 200
for seed in range(count):
    try:
        check(seed)
    except AssertionError:
        print(f"seed {seed} fails")
        raise
print(f"{count} passed, 0 failed")
if any(reached[case] < 5 for case in (0, 1, 2, "case", "trimming", "too-long", "path-too-long")):
    sys.exit(f"too few cases reach a rule: {reached}")
