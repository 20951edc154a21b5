"""Runs lexpath and its peers in turn on each input, checks the answers, and prints tables.
Each time is the best pass's, followed by how much longer the median took.

Usage: library.py FOLDER [INPUT]...   where FOLDER has the inputs and the built peers.
"""

import shutil
import statistics
import subprocess
import sys
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

ROUNDS = 6
MAIN_INPUTS = ["ascii", "mixed", "non-latin", "posix"]
OTHER_INPUTS = ["short", "deep", "long", "early", "late", "unc", "odd"]
MAIN_OPERATIONS = ["equal", "hash", "is_within", "insert", "lookup", "nearest"]
# The peers' strings are UTF-16 already, or need no such call.
NOT_PEERS = ["memcmp", "khash"]
SAME_JOB = {"equal16": "equal", "is_within16": "is_within", "key16": "key"}


@dataclass
class Timing:
    samples: list[float] = field(default_factory=list)
    is_right: bool = True

    def best(self) -> float:
        """Other work on a shared processor only ever adds time, and does so for seconds on end."""
        return min(self.samples)

    def __str__(self) -> str:
        spread = statistics.median(self.samples) / self.best() - 1
        return f"{self.best():.0f} +{spread:.0%}" + ("" if self.is_right else " wrong")


Results = dict[str, dict[str, Timing]]  # by operation, then peer


def right_answers(file: Path) -> dict[str, int]:
    with file.open(encoding="utf-8") as lines:
        equal, count, nearest = map(int, next(lines).split())
    answers = dict.fromkeys(["equal", "equal16", "unicode_equal", "lookup"], equal)
    for name in "is_within is_within16 may_be_within insert normalize resolve relative".split():
        answers[name] = count
    return answers | {"nearest": nearest}


def commands(folder: Path, name: str) -> list[list[str]]:
    arguments = [str(folder / f"{name}.tsv"), "posix" if name == "posix" else "windows"]
    wanted = "." if name in MAIN_INPUTS else f" ({'|'.join(MAIN_OPERATIONS)})$"
    if name == "posix":  # where ICU is only for macos
        wanted = "^(?!ICU (?!unicode))"
    found = [[str(folder / "native"), *arguments, wanted]]
    if (folder / "Peer.dll").exists() and shutil.which("dotnet"):
        found.append(["dotnet", str(folder / "Peer.dll"), *arguments])
    if (folder / "rust").exists() and name == "posix":
        found.append([str(folder / "rust"), *arguments])
    return found


def measure(folder: Path, name: str) -> Results:
    answers = right_answers(folder / f"{name}.tsv")
    results: Results = defaultdict(lambda: defaultdict(Timing))
    for command in commands(folder, name) * ROUNDS:
        for line in subprocess.check_output(command, text=True).splitlines():
            peer, operation, answer, *samples = line.split()
            timing = results[operation][peer]
            timing.samples += map(float, samples)
            if operation in answers and peer != "memcmp":
                timing.is_right &= answers[operation] == int(answer)
            if peer == "lexpath" and not timing.is_right:
                sys.exit(f"lexpath is wrong at {operation} on {name}")
            if operation == "glob":  # lexpath comes first, and fnmatch has to agree
                answers.setdefault(operation, int(answer))
    return results


def print_table(name: str, file: Path, results: Results) -> None:
    sizes = [line.index(b"\t") for line in file.read_bytes().splitlines()[1:]]
    print(f"\n{name}: {len(sizes)} paths of {statistics.mean(sizes):.0f} bytes, nanoseconds each")
    for operation, timings in list(results.items()):
        if "lexpath" not in timings:
            continue
        rivals = results[SAME_JOB.get(operation, operation)]
        peers = sorted(
            (peer for peer in rivals if peer not in ["lexpath", *NOT_PEERS]),
            key=lambda peer: rivals[peer].best(),
        )
        own = timings["lexpath"]
        ratio = f"{rivals[peers[0]].best() / own.best():.1f}x" if peers else ""
        others = [f"{peer} {rivals[peer]}" for peer in peers]
        others += [f"({other} {timings[other]})" for other in NOT_PEERS if other in timings]
        print(f"  {operation:14}{str(own):>12} {ratio:>7}   {', '.join(others)}", flush=True)


def main() -> None:
    folder = Path(sys.argv[1])
    for name in sys.argv[2:] or MAIN_INPUTS + OTHER_INPUTS:
        print_table(name, folder / f"{name}.tsv", measure(folder, name))


if __name__ == "__main__":
    main()
