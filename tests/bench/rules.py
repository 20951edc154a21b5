"""Times rules beside ripgrep's globset, and `filter --deny-from` beside `git check-ignore`.

Usage: rules.py FOLDER [IGNORE-FILE]...   where FOLDER has `files` and the built programs, and
`lexpath` is on the PATH. Ignore files are timed beside the generated ones.
"""

import random
import re
import statistics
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


def make_globs(paths: list[str], count: int, chance: random.Random) -> list[str]:
    """Six shapes in turn, made of the paths' own names, so that some of them match."""
    folders = sorted({name for path in paths for name in path.split("/")[:-1]})
    pairs = sorted({"/".join(path.split("/")[-3:-1]) for path in paths})
    files = sorted({path.split("/")[-1] for path in paths if re.search(r"\w\.\w+$", path)})
    extensions = sorted({file.split(".")[-1] for file in files})
    globs: dict[str, None] = {}
    for turn in range(100 * count):
        file, folder = chance.choice(files), chance.choice(folders)
        # As in real ignore files, most extensions are those of no file at hand.
        extension = chance.choice(extensions) + (chance.choice(folders)[:2] if turn % 5 else "")
        shapes = [
            f"**/*.{extension.rstrip('.')}",
            f"**/{file}",
            f"**/{folder}/**",
            f"**/{file[:4]}*.{file.split('.')[-1]}",
            f"{folder}/**/*.{file.split('.')[-1]}",
            f"**/{chance.choice(pairs)}",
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
    answers = set()
    for program in [folder / "rules", folder / "globset/target/release/peer"] * ROUNDS:
        output = subprocess.check_output([program, dialect, globs, paths], text=True)
        for name, answer, *times in map(str.split, output.splitlines()):
            samples[name] += map(float, times)
            answers.add(int(answer))
    if len(answers) > 1:
        sys.exit(f"the answers differ for {globs}: {answers}")
    own = statistics.median(samples.pop("lexpath"))
    peers = {name: statistics.median(times) for name, times in samples.items()}
    others = ", ".join(f"{name} {nanoseconds:.0f}" for name, nanoseconds in peers.items())
    covered = answers.pop() / len(paths.read_bytes().splitlines())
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
    for count in 10, 100, 1000:
        ignore_files.append(write_lines(folder / f"{count}.globs", make_globs(paths, count, chance)))
        for dialect in "posix", "windows", "darwin":
            # globset takes a tenth of a millisecond a path when it ignores case in 1,000 globs.
            some = paths if dialect == "posix" or count < 1000 else paths[:1000]
            listing = write_lines(folder / "paths", some)
            cell = compare_with_globset(folder, dialect, ignore_files[-1], listing)
            print(f"  {count:4} globs, {dialect:8}{cell}", flush=True)
    listing = write_lines(folder / "paths", sorted(paths * 5))
    print(f"\nfilter --deny-from: {5 * len(paths)} sorted paths, seconds")
    for file in ignore_files + [Path(name) for name in sys.argv[2:]]:
        print(f"  {file.name:18}{compare_with_git(folder, file, listing)}", flush=True)


if __name__ == "__main__":
    main()
