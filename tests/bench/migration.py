"""Times `diff` beside a full join in DuckDB, on a Windows share and its copy on Linux.

Usage: migration.py FOLDER   where FOLDER has `files`, and `lexpath` and `duckdb` are on the PATH.
"""

import hashlib
import random
import re
import subprocess
import sys
from pathlib import Path

import commands

COUNT = 3_000_000
DIFF = "exec lexpath diff -d windows --base-a 'D:\\Share' --base-b /mnt/copy "
READ = "read_csv('{}', header=false, delim='\x01', quote='', escape='', columns={{'p': 'VARCHAR'}})"
JOIN = """COPY (SELECT coalesce(a.p, b.p)
FROM (SELECT p, lower(replace(substr(p, {start} + 9), '\\', '/')) AS k FROM {a}) a
FULL JOIN (SELECT p, lower(substr(p, {start} + 10)) AS k FROM {b}) b USING (k)
WHERE a.p IS NULL OR b.p IS NULL {more}) TO '/dev/stdout' (HEADER false);"""


def make_paths(folder: Path) -> list[str]:
    """Copies of this machine's own tree, with its folders and names. A tenth are not ASCII."""
    found = (folder / "files").read_text(errors="replace").splitlines()
    plain = (path for path in found if re.fullmatch(r"(/[\w.+-]*\w)+", path, re.ASCII))
    paths = list({path.lower(): path for path in plain}.values())
    paths[::10] = [path + "-Größe" for path in paths[::10]]
    return [f"Projekt {n // len(paths)}{paths[n % len(paths)]}" for n in range(COUNT)]


def write_listings(folder: Path) -> None:
    """B lacks one path in a thousand, and has another of each thousand in upper case."""
    paths = make_paths(folder)
    numbers = list(range(COUNT))
    for name in "ab":
        random.Random(name).shuffle(numbers)
        with (folder / name).open("w") as plain, (folder / f"{name}.sums").open("w") as sums:
            for number in numbers:
                path = "D:\\Share\\" + paths[number].replace("/", "\\")
                if name == "b":
                    path = paths[number].upper() if number % 1000 == 1 else paths[number]
                    path = "/mnt/copy/" + (path if path.isascii() else paths[number])
                if name == "a" or number % 1000:
                    plain.write(path + "\n")
                    sums.write(f"{hashlib.sha256(b'%d' % number).hexdigest()}  {path}\n")


def time_it(folder: Path, name: str, command: str, lines: int | None = None) -> float:
    output = subprocess.run(command, shell=True, cwd=folder, capture_output=True).stdout
    if lines is not None and output.count(b"\n") != lines:
        sys.exit(f"{name} is wrong")
    seconds, memory = sorted(commands.run(folder, command) for _ in range(3))[1]
    print(f"  {name:28}{seconds:7.2f} s {memory:6.0f} MB", flush=True)
    return seconds


def main() -> None:
    folder = Path(sys.argv[1])
    write_listings(folder)
    for suffix, start, more in ("", 1, ""), (".sums", 67, "OR a.p[:64] <> b.p[:64]"):
        a, b = "a" + suffix, "b" + suffix
        size = sum((folder / name).stat().st_size for name in (a, b))
        print(f"\n{COUNT} paths a side{suffix and ' with SHA-256'}, {size / 1e6:.0f} MB in all")
        query = JOIN.format(a=READ.format(a), b=READ.format(b), start=start, more=more)
        (folder / "join.sql").write_text(query)
        peer = time_it(folder, "DuckDB", "exec duckdb <join.sql", COUNT // 1000)
        own = time_it(folder, "diff", f"{DIFF} {a} {b}", COUNT // 1000)
        print(f"  {peer / own:.1f}x")
        time_it(folder, "diff --explain", f"{DIFF} --explain {a} {b}")
    time_it(folder, "diff --exclude", f"{DIFF} --exclude Thumbs.db --exclude '*.tmp' a b")
    time_it(folder, "--explain, nothing pairing", f"{DIFF} --base-b /mnt --explain a b")
    lacking = commands.write_listings(folder, 1_000_000)
    size = sum((folder / name).stat().st_size for name in "ab")
    print(f"\n1000000 paths a side, with B's letters in random case, {size / 1e6:.0f} MB in all")
    time_it(folder, "diff", "exec lexpath diff -d windows a b", lacking)
    for name in "a", "b", "a.sums", "b.sums":
        (folder / name).unlink()


if __name__ == "__main__":
    main()
