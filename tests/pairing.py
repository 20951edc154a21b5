#!/usr/bin/env python3
"""Compares `diff` with a slow model of its rules, on seeded listings of ASCII names."""

import collections
import json
import os
import random
import subprocess
import sys
import tempfile

NAMES = ["a", "A", "b", "ab", "Ab", "aB", "x", "aux.c", "Thumbs.db"]
NAMES += ["Zz-Aa@[`{.txt", "zZ-aA@[`{.TXT"]
POSIX_NAMES = ["x.", "a\\b", "Thumbs.db.", "b\\Thumbs.db"]
reached = collections.Counter()


def fold(way):
    return tuple(name.lower() for name in way)


def make_side(chance, ways, is_windows):
    """Lines as (way, size), and their spellings."""
    names = NAMES + ([] if is_windows else POSIX_NAMES)
    ways = [way for way in ways if chance.random() < 0.9]
    ways += [tuple(chance.choices(names, k=chance.randint(1, 3))) for _ in range(3)]
    ways += [way[:-1] for way in ways if len(way) > 1 and chance.random() < 0.3]
    chance.shuffle(ways)
    base, separator = ("D:\\Share", "\\") if is_windows else ("/mnt/copy", "/")
    lines = [(way, int(chance.random() < 0.1), separator.join((base, *way))) for way in ways]
    return base, (fold if is_windows else tuple), lines


def candidates(side, other, is_kept, marks):
    """Each line that needs a partner, with no size if it is a folder."""
    _, own, lines = side
    folders = {own(way[:end]) for way, _, _ in lines for end in range(1, len(way))}
    theirs = {fold(way[:end]) for way, _, _ in other[2] for end in range(1, len(way))}
    kept, sizes = [], {}
    for way, size, text in filter(is_kept, lines):
        size = None if own(way) in folders else size
        if size is None and fold(way) in theirs:
            reached["folder"] += 1
        elif own(way) in sizes:
            if size not in (sizes[own(way)][0], None) or size != sizes[own(way)][-1]:
                reached["conflict"] += 1
                marks.append(text)
            sizes[own(way)].append(size)
        else:
            sizes[own(way)] = [size]
            kept.append((way, size, text))
    return kept


def model(a, b, excluded):
    marks = []

    def is_kept(line):
        return excluded not in fold(line[0])

    ours, theirs = candidates(a, b, is_kept, marks), candidates(b, a, is_kept, marks)
    for key in tuple, fold:
        for line in list(ours):
            partner = next((other for other in theirs if key(other[0]) == key(line[0])), None)
            if partner:
                reached[key.__name__] += 1
                ours.remove(line)
                theirs.remove(partner)
                if {line[1], partner[1]} == {0, 1}:
                    reached["changed"] += 1
                    marks.append(line[2])
    lone = [f"< {text}" for _, _, text in ours] + [f"> {text}" for _, _, text in theirs]
    return lone, sorted(f"! {text}" for text in marks)


def agrees(seed, folder):
    chance = random.Random(seed)
    ways = [tuple(chance.choices(NAMES, k=chance.randint(1, 3))) for _ in range(seed % 20)]
    sides = [make_side(chance, ways, chance.random() < 0.5) for _ in "ab"]
    command = [os.environ["BUILD"] + "/lexpath", "diff", "-d", "windows", "--columns", "size,path"]
    for letter, (base, _, lines) in zip("ab", sides):
        with open(f"{folder}/{letter}", "w") as listing:
            listing.writelines(f"{size}\t{text}\n" for _, size, text in lines)
        command += [f"--base-{letter}", base, f"{folder}/{letter}"]
    counts = [len(side[2]) for side in sides]
    excluded = None if seed % 3 else "thumbs.db"
    command += ["--exclude", excluded] if excluded else []
    lone, marks = model(*sides, excluded)
    run = subprocess.run(command, capture_output=True, text=True)
    found = run.stdout.splitlines()
    report = subprocess.run([*command, "--explain", "--json"], capture_output=True, text=True)
    totals = json.loads(report.stdout.splitlines()[-1])["totals"]
    both = totals["paired"] + totals["respelled"] + totals["renamed"]
    sums = [both + sum(totals[letter].values()) - count for letter, count in zip("ab", counts)]
    is_right = (found[: len(lone)], sorted(found[len(lone):]), sums) == (lone, marks, counts)
    is_right &= (len(report.stdout.splitlines()) > 1) == bool(lone or marks)
    is_right &= run.returncode == report.returncode == int(bool(lone or marks))
    if not is_right:
        print(f"seed {seed}: {lone + marks}, but {found} {run.stderr} {totals}")
    return is_right


with tempfile.TemporaryDirectory() as scratch:
    passed = sum(agrees(seed, scratch) for seed in range(200))
print(f"{passed} passed, {200 - passed} failed")
if len(reached) < 5 or min(reached.values()) < 15:
    sys.exit(f"too few cases reach a rule: {reached}")
sys.exit(passed != 200)
