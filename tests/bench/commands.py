"""Times each command but `diff`, by default on 1,000, 1 million and 10 million paths.

Usage: commands.py FOLDER [COUNT]...   where FOLDER has mixed.tsv, and `lexpath` is on the PATH.
"""

import os
import random
import subprocess
import sys
import time
from pathlib import Path

SIZES = [1_000, 1_000_000, 10_000_000]
COMMANDS = {
    "uniq": "exec lexpath uniq -d windows a",
    "uniq --roots": "exec lexpath uniq -d windows --roots a",
    "uniq --sort": "exec lexpath uniq -d windows --sort a",
    "check": "exec lexpath check -d windows a",
    "check --suggest": "exec lexpath check -d windows --suggest --max-path 200 a",
    "filter": "exec lexpath filter -d windows --within C:/Users --deny '**/.git' a",
    "normalize": "exec lexpath normalize -d windows <b",
    "resolve": "exec lexpath resolve -d windows C:/ <b",
    "relative": "exec lexpath relative -d windows C:/Users <b",
    "key": "exec lexpath key -d windows <b",
    "convert": "exec lexpath convert --to uri <a",
    "convert --to wsl": "exec lexpath convert --to wsl <a",
    "join": "exec lexpath join -d windows --collapse C:/ <b",
    "rebase": "exec lexpath rebase C:/Users /home <b",
    "expand": "exec lexpath expand -d windows <b",
    "normalize --json": "exec lexpath normalize -d windows --json <b",
}


def write_listings(folder: Path, count: int) -> int:
    """B is A respelled and shuffled, less one path in a thousand. Returns how many it lacks."""
    pairs = [line.split(b"\t")[:2] for line in (folder / "mixed.tsv").read_bytes().splitlines()[1:]]
    numbers = list(range(count))
    for side, name in enumerate("ab"):
        with (folder / name).open("wb") as listing:
            for number in numbers:
                copy, index = divmod(number, len(pairs))
                path = pairs[index][side]
                if side == 0 or number % 1000:
                    listing.write(b"%s%02d%s\n" % (path[:9], copy, path[9:]))
        random.Random(1).shuffle(numbers)
    return count // 1000


def run(folder: Path, command: str) -> tuple[float, float]:
    """Seconds, and the peak of resident memory in MB. GNU time starts with none of ours."""
    start = time.perf_counter()
    timed = ["time", "-q", "-f", "%M", "-o", "memory", "sh", "-c", command]
    status = subprocess.call(timed, cwd=folder, stdout=subprocess.DEVNULL)
    seconds = time.perf_counter() - start
    if status > 1:
        sys.exit(f"failed: {command}")
    return seconds, int((folder / "memory").read_text()) / 1000


def main() -> None:
    folder = Path(sys.argv[1])
    one = ["lexpath", "equal", "-q", "-d", "windows", "C:\\Ä", "c:/ä"]
    starts = []
    for _ in range(200):
        start = time.perf_counter()
        subprocess.check_call(one)
        starts.append(time.perf_counter() - start)
    print(f"\none lexpath equal: {min(starts) * 1000:.1f} ms")
    for count in list(map(int, sys.argv[2:])) or SIZES:
        write_listings(folder, count)
        print(f"\n{count} paths, {os.path.getsize(folder / 'a') / 1e6:.1f} MB a listing")
        for name, command in COMMANDS.items():
            seconds, memory = min(run(folder, command) for _ in range(5))
            print(f"  {name:18}{seconds:9.3f} s {memory:7.0f} MB", flush=True)
    for name in "ab":
        (folder / name).unlink()


if __name__ == "__main__":
    main()
