#!/usr/bin/env python3
"""Runs the case tables through the SQLite extension, and holds its collations against its keys."""

import glob
import json
import os
import random
import subprocess
import sys

checks = []  # each is a query that has to give 1


def blob(value):
    return f"x'{value['hex'] if isinstance(value, dict) else value.encode().hex()}'"


def run(script):
    load = f".load {os.environ['BUILD']}/src/sqlite/.libs/lexpath\nPRAGMA trusted_schema = OFF;\n"
    return subprocess.run(["sqlite3"], input=load + script, capture_output=True, text=True)


for name in glob.glob(os.environ["TOP"] + "/data/cases/*.jsonl"):
    for row in map(json.loads, open(name, "rb")):
        wanted = row["expect"]
        call = f"lexpath_{row['op']}({', '.join(map(blob, row['args']))}, '{row['dialect']}')"
        if isinstance(wanted, bool):
            checks.append(f"SELECT {call} = {int(wanted)}")
        elif row["op"] != "compare" and (isinstance(wanted, str) or "hex" in wanted):
            checks.append(f"SELECT {call} = {blob(wanted)}")

chance = random.Random(1)
NAMES = ["a", "A", "é", "É", "e\u0301", "ß", "ss", "a.", "a-b", ".", "", "nul", ".."]
rows = ", ".join("('%s')" % "/".join(chance.choices(NAMES, k=3)) for _ in range(600))
setup = ""
for dialect in "windows", "macos", "posix":
    table, key = dialect, f"lexpath_key(path, '{dialect}')"
    setup += f"""CREATE TABLE {table}(path TEXT COLLATE {dialect}_path, key AS ({key}) STORED);
        INSERT INTO {table} VALUES {rows}; CREATE INDEX {table}_key ON {table}({key});"""
    pairs = f"SELECT count(*) FROM {table} a JOIN {table} b USING"
    order = f"SELECT group_concat(rowid) FROM (SELECT rowid FROM {table} ORDER BY"
    within = f"SELECT count(*) FROM {table} WHERE lexpath_is_within(path, 'a', '{dialect}')"
    checks += [
        f"SELECT count(DISTINCT path) = min(count(DISTINCT key), 550) FROM {table}",
        f"SELECT ({order} path, rowid)) = ({order} key, rowid))",
        f"SELECT ({pairs} (path)) = ({pairs} (key))",
        f"""SELECT 'a/./b' = 'a/b' COLLATE {dialect}_path""",
        f"""SELECT ({within}) = ({within} AND {key} >= lexpath_key('a', '{dialect}')
            AND {key} < lexpath_key_after('a', '{dialect}')) AND ({within}) > 9""",
    ]
# No path of one table has the length of its partner in the other.
setup += """CREATE TABLE short(path COLLATE windows_path);
    CREATE TABLE long(path COLLATE windows_path);
    INSERT INTO short SELECT 'C:/' || rowid FROM posix;
    INSERT INTO long SELECT '//?/c:/' || rowid FROM posix;"""
checks += [
    "SELECT count(*) = 600 FROM short JOIN long USING (path)",
    "SELECT coalesce(lexpath_key(NULL, 'posix'), lexpath_equal('a', NULL, 'posix')) IS NULL",
    "SELECT coalesce(lexpath_key('a', NULL), lexpath_parent('/', 'posix')) IS NULL",
    "SELECT lexpath_equal('', x'', 'posix') AND lexpath_hazard(x'00', 'posix') = 'LEXPATH_E_NUL'",
    "SELECT lexpath_last_name('a/b.', 'windows') = 'b' AND lexpath_parent('a', 'posix') = ''",
    "SELECT lexpath_rebase('C:/', 'c:/a', '/x', 'windows', 'posix') = '/x/a'",
    "SELECT lexpath_unicode_version() > 100000",
]


def text(path):
    return f"CAST(x'{path.encode(encoding, 'surrogatepass').hex()}' AS TEXT)"


count, failures = 0, []
for encoding in "utf-8", "utf-16le", "utf-16be":
    # SQLite's own conversion from UTF-16 would change most of these.
    odd = "a\ud800x", "a\udc00x", "a\ud800\\x", "\ufeffa", "\ufffea", "\uffff", ""
    own = [f"SELECT lexpath_contains({text(odd[2])}, 'x', 'windows')"]
    for path in odd:
        raw = f"x'{path.encode('utf-8', 'surrogatepass').hex()}'"
        own += [
            f"SELECT lexpath_key({text(path)}, 'windows') = lexpath_key({raw}, 'windows')",
            f"SELECT lexpath_join({text(path + '/')}, 'b', 'posix') = {text(path + '/b')}",
            f"SELECT sum(column1 = {text(path)} COLLATE windows_path) = 1 FROM odd",
        ]
    done = run(f"""PRAGMA encoding = '{encoding}'; {setup}
        CREATE TABLE odd AS VALUES ({'), ('.join(map(text, odd))});
        """ + ";\n".join(checks + own) + ";")
    answers = done.stdout.splitlines()
    failures += [f"{encoding}: {query}" for query, got in zip(checks + own, answers) if got != "1"]
    failures += [done.stderr] if done.stderr or len(answers) != len(checks + own) else []
    count += len(answers)
for query, words in [("key('a', 'ntfs')", "unknown"), ("resolve('', '..', 'posix')", "'..'")]:
    failures += [] if words in run(f"SELECT lexpath_{query};").stderr else [query]
print(*failures, f"{count - len(failures)} passed, {len(failures)} failed", sep="\n")
sys.exit(bool(failures) or len(checks) < 500)
