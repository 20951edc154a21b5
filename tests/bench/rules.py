"""Times rules beside ripgrep's globset, and `filter --deny-from` beside `git check-ignore`.

Usage: rules.py FOLDER [IGNORE-FILE]...   where FOLDER has `files` and the built programs, and
`lexpath` is on the PATH. Ignore files are timed beside the generated ones.
"""

import itertools
import random
import re
import statistics
import string
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path

PATH_COUNT = 20_000
ROUNDS = 3


def make_paths(folder: Path, chance: random.Random) -> list[str]:
    """Relative paths of about 100 bytes, in no order, with no name that Windows treats apart."""
    found = (folder / "files").read_text(errors="replace").splitlines()
    plain = [path[1:] for path in found if re.fullmatch(r"(/[\w.+-]*\w)+", path, re.ASCII)]
    plain = [path for path in plain if not re.search(r"(?i)/(aux|con|nul|prn)\b", path)]
    paths = []
    for path in chance.choices(plain, k=PATH_COUNT):
        while len(path) < 90:
            path = "/".join(chance.choice(plain).split("/")[-3:-1]) + "/" + path
        paths.append(path)
    return paths


def make_globs(paths: list[str], count: int, share: float, chance: random.Random) -> list[str]:
    """Six shapes in turn. A share of their names are the paths' own, and the rest are made up."""
    folders = sorted({name for path in paths for name in path.split("/")[:-1]})
    files = sorted({path.split("/")[-1] for path in paths if re.search(r"\w\.\w+$", path)})
    extensions = sorted({file.split(".")[-1] for file in files})

    def pick(names: list[str]) -> str:
        made_up = "".join(chance.choices(string.ascii_lowercase, k=chance.randint(3, 8)))
        return chance.choice(names) if chance.random() < share else made_up

    globs: dict[str, None] = {}
    for turn in range(100 * count):
        shapes = [
            f"**/*.{pick(extensions)}",
            f"**/{pick(files)}",
            f"**/{pick(folders)}/**",
            f"**/{pick(files)[:6]}*.{pick(extensions)}",
            f"{pick(folders)}/**/*.{pick(extensions)}",
            f"**/{pick(folders)}/{pick(files)}",
        ]
        globs[shapes[turn % len(shapes)]] = None
        if len(globs) == count:
            break
    return list(globs)


def write_lines(file: Path, lines: list[str]) -> Path:
    file.write_text("".join(line + "\n" for line in lines))
    return file


def compare_with_globset(folder: Path, dialect: str, globs: Path, paths: Path) -> str:
    samples: dict[str, list[float]] = defaultdict(list)
    peer: list[str | Path] = [folder / "globset/target/release/peer", dialect, globs, paths]
    own_command: list[str | Path] = [folder / "rules", dialect, globs, paths]
    answers: dict[str, str] = {}
    for command in [own_command, peer] * ROUNDS:
        for line in subprocess.check_output(command, text=True).splitlines():
            name, answers[line.split()[0]], *times = line.split()
            samples[name] += map(float, times)
    if not answers["lexpath"].startswith(answers["is_match"]):
        sys.exit(f"the answers differ for {globs}")
    own = statistics.median(samples.pop("lexpath"))
    peers = {name: statistics.median(times) for name, times in samples.items()}
    others = ", ".join(f"{name} {nanoseconds:.0f}" for name, nanoseconds in peers.items())
    covered = answers["lexpath"].count("1") / PATH_COUNT
    return f"{own:6.0f} {min(peers.values()) / own:6.1f}x   {others}; {covered:.0%} denied"


def seconds_for(command: list[str], folder: Path, listing: Path) -> float:
    def once() -> float:
        with listing.open() as lines:
            start = time.perf_counter()
            status = subprocess.call(command, cwd=folder, stdin=lines, stdout=subprocess.DEVNULL)
        if status > 1:
            sys.exit(f"failed: {command}")
        return time.perf_counter() - start

    return statistics.median(once() for _ in range(ROUNDS))


def compare_with_git(folder: Path, ignore_file: Path, listing: Path) -> str:
    repository = folder / "repository"
    subprocess.check_call(["git", "init", "-q", "--template=", repository])
    (repository / ".gitignore").write_bytes(ignore_file.read_bytes())
    git = seconds_for(["git", "check-ignore", "--stdin"], repository, listing)
    cells = []
    for dialect in "posix", "windows", "darwin":
        command = ["lexpath", "filter", "-d", dialect, "--deny-from", ".gitignore"]
        own = seconds_for(command, repository, listing)
        cells.append(f"{dialect} {own:.3f} {git / own:.1f}x")
    return f"{', '.join(cells)}   git {git:.3f}"


def main() -> None:
    folder, chance = Path(sys.argv[1]), random.Random(1)
    paths = make_paths(folder, chance)
    print(f"\nrules: paths of {statistics.mean(map(len, paths)):.0f} bytes, nanoseconds each")
    ignore_files = []
    listing = write_lines(folder / "paths", paths)
    for share, count in itertools.product([0.1, 0.5], [10, 100, 1000]):
        globs = write_lines(folder / f"{count}.globs", make_globs(paths, count, share, chance))
        ignore_files += [globs] if share == 0.5 else []
        for dialect in "posix", "windows", "darwin":
            cell = compare_with_globset(folder, dialect, globs, listing)
            print(f"  {share:.0%} real names, {count:4} globs, {dialect:8}{cell}", flush=True)
    listing = write_lines(folder / "paths", sorted(paths * 5))
    print(f"\nfilter --deny-from: {5 * len(paths)} sorted paths, seconds")
    for file in ignore_files + [Path(name) for name in sys.argv[2:]]:
        print(f"  {file.name:18}{compare_with_git(folder, file, listing)}", flush=True)


if __name__ == "__main__":
    main()
