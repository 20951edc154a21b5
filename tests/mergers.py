#!/usr/bin/env python3
"""On seeded profiles, both example mergers must decide every path as their inputs do."""

import itertools
import json
import os
import random
import subprocess
import sys
import tempfile

WAYS = [way for size in range(5) for way in itertools.product("ab", repeat=size)]
ROOTS = {"windows": "C:\\w", "posix": "/w"}


def decide(grants, way):
    """The access of the deepest entry that holds the way."""
    above = (way[:size] for size in range(len(way), -1, -1))
    return next((grants[start] for start in above if start in grants), None)


def spell(chance, dialect, way):
    if dialect == "windows":
        way = [chance.choice([name, name.upper()]) for name in way]
    start = chance.choice([".", "~", "${PROJECT}", "%PROJECT%", ROOTS[dialect]])
    return "/".join([start, *way])


def save(path, content):
    with open(path, "w") as file:
        if path.endswith(".json"):
            return json.dump(content, file)
        for key, value in content.items():
            if isinstance(value, dict):
                pairs = (f"{json.dumps(name)} = {json.dumps(text)}" for name, text in value.items())
                file.write(f"{key} = {{{', '.join(pairs)}}}\n")
            else:
                file.write(f"{key} = {json.dumps(value)}\n")


def check(seed, folder, program, suffix):
    """Whether the merger is right, and whether it kept an entry that a farther one agrees with."""
    chance = random.Random(seed)
    dialect = chance.choice(list(ROOTS))
    grants = {way: chance.choice(["read", "write"]) for way in chance.sample(WAYS, 10)}
    files = [{"access": {}} for _ in range(3)]
    for way, access in grants.items():
        for content in chance.sample(files, chance.randint(1, 2)):
            content["access"][spell(chance, dialect, way)] = access
    files[1]["include"] = "../team" + suffix
    files[2].update(dialect=dialect, variables=dict.fromkeys(["HOME", "PROJECT"], ROOTS[dialect]))
    paths = [os.path.join(folder, name + suffix) for name in ("team", "p/base", "p/overlay")]
    for path, content in zip(paths, files):
        save(path, content)
    program = os.path.join(os.environ["BUILD"], "docs/examples", program)
    lines = subprocess.check_output([program, *paths[1:]], text=True).splitlines()
    merged = {
        tuple(path.lower().replace("\\", "/").split("/")[2:]): access
        for access, path in (line.split("\t") for line in lines)
    }
    is_right = all(decide(merged, way) == decide(grants, way) for way in WAYS)
    is_right &= all(decide(merged, way[:-1]) != merged[way] for way in merged if way)
    if not is_right:
        print(f"seed {seed}: {grants} became {lines}")
    farther = (merged.get(way[:size]) == merged[way] for way in merged for size in range(len(way)))
    return is_right, any(farther)


with tempfile.TemporaryDirectory() as scratch:
    os.mkdir(os.path.join(scratch, "p"))
    mergers = [("merge", ".json"), ("merge-toml", ".toml")]
    results = [check(seed, scratch, *merger) for seed in range(50) for merger in mergers]
passed = sum(is_right for is_right, _ in results)
print(f"{passed} passed, {len(results) - passed} failed")
if sum(is_nested for _, is_nested in results) < 20:
    sys.exit("too few profiles return to an access that they left")
sys.exit(passed != len(results))
