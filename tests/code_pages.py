#!/usr/bin/env python3
"""Compares `--encoding cpN` with Python's codecs, on every character of each code page."""

import json
import os
import subprocess
import sys

PAGES = [437, 720, 737, 775, 850, 852, 855, 857, 858, *range(860, 864), 865, 866, 869, 874]
PAGES += [932, 936, 949, 950, *range(1250, 1259)]


def is_left_out(page, code, character):
    """What no name holds, and what is set aside for the user's own characters."""
    # Python's cp950 has Big5's kana there, and Windows private-use characters.
    if page == 950 and b"\xc6\xa1" <= code <= b"\xc8\xfe":
        return True
    is_private = page == 932 and "\uf8f0" <= character <= "\uf8f3"
    return is_private or (page in (720, 932) and "\x80" <= character <= "\x9f")


def characters_of(page):
    codes = [bytes([byte]) for byte in range(1, 256)]
    codes += [bytes([lead, trail]) for lead in range(0x81, 255) for trail in range(0x40, 255)]
    for code in codes[: None if 900 < page < 1000 else 255]:
        text = code.decode(f"cp{page}", errors="replace")
        if len(text) == 1 and text != "\ufffd" and not is_left_out(page, code, text):
            yield code, text


def agrees(page):
    expected = list(characters_of(page))
    command = [os.environ["BUILD"] + "/lexpath", "key", "-d", "posix", "-z", "--json"]
    listing = b"".join(b"x" + code + b"\0" for code, _ in expected)
    output = subprocess.check_output([*command, "--encoding", f"cp{page}"], input=listing)
    found = [json.loads(line)["input"][1:] for line in output.split(b"\n")[:-1]]
    wrong = [code.hex() for (code, text), ours in zip(expected, found) if text != ours]
    if wrong:
        print(f"cp{page} differs at {wrong[:10]}")
    return len(found) == len(expected) > 200 and not wrong


passed = sum(map(agrees, PAGES))
print(f"{passed} passed, {len(PAGES) - passed} failed")
sys.exit(passed != len(PAGES))
