# The hook, as pre-commit runs it, with its arguments.
$ hook() { eval "$(sed -n 's/^ *entry: //p' "$TOP/.pre-commit-hooks.yaml")" '"$@"'; }
$ git init -q r && cd r && mkdir 'disk c:' && touch $'\xef\xbb\xbfa' 'disk c:/x' aux.py && git add . && hook
aux.py: windows: is a reserved device name
disk c:: windows: has the forbidden character ':'
"﻿a": windows, macos: has the invisible character U+FEFF
[1]
$ git rm -rqf 'disk c:' $'\xef\xbb\xbfa' && hook --exclude aux.py; cd ..
# Lengths, as text and JSON.
$ printf 'ab/cd/e\nab/cd/f/g\n' | lexpath check --under /x --max-path 7
ab/cd: windows: has a path too long: over 7 UTF-16 units, at 10 with its destination (and 3 below it)
ab/cd: macos, linux: has a path too long: over 7 bytes, at 8 with its destination (and 3 below it)
[1]
$ printf 'ab/cd/e\n' | lexpath check --for windows --max-path 7 --json
{"path":"ab/cd","systems":["windows"],"cause":"path-too-long","length":8,"limit":7,"unit":"utf-16","below":1}
[1]
$ printf '%0300d\n' 0 | lexpath check --max-path 999 --json | sed 's/00*"/0"/'
{"path":"0","systems":["windows","macos"],"cause":"too-long","length":300,"limit":255,"unit":"utf-16"}
{"path":"0","systems":["linux"],"cause":"too-long","length":300,"limit":255,"unit":"bytes"}
$ printf 'a\xef\xb7\x90\n .lock\n.lock\n' | lexpath check --for macos,onedrive
a﷐: macos: has the forbidden character U+FDD0, which Unicode has not assigned
 .lock: onedrive: has a leading space
.lock: onedrive: is a reserved name
[1]
# An excluded name is in no finding, but no suggestion takes it.
$ printf '%s\n' Makefile makefile a:b A_B | lexpath check --exclude makefile --exclude A_B --suggest
a:b	a_b-2
[1]
$ printf '%s\n' a:b/c a:b/aux.c | lexpath check --exclude a:b/aux.c --suggest
a:b	a_b
lexpath: 'a:b/aux.c' cannot be mended by renaming: its exclusion names a folder that is renamed, and has to follow it
[2]
$ echo '*.c' >ignore; printf 'D:\\s\\aux.c\nD:\\s\\d.\\e\tf\n' | lexpath check -d windows --base d:/S --exclude-from ignore --suggest --json
{"path":"D:\\s\\d.\\e\tf","to":"D:\\s\\d.\\e_f"}
{"path":"D:\\s\\d.","to":"D:\\s\\d"}
[1]
$ printf 'a\tb/c?\0' | lexpath check --format nul --suggest
"a\tb/c?"	"a\tb/c_"
"a\tb"	a_b
[1]
$ printf 'a/b/c/d.txt\n' | lexpath check --suggest --max-path 12
lexpath: 'a/b/c/d.txt' cannot be mended by renaming: it is too long even with the shortest names that are free
[2]
# Wrong use.
$ echo ./a | lexpath check --base /mnt; lexpath check --max-path 1k; lexpath check --under '~/a'; lexpath check --under ../a; lexpath check --for ntfs
lexpath: './a' is outside the base '/mnt'. Set --base to the folder that was listed, as the listing spells it
lexpath: --max-path '1k': write a whole number above 0, in digits alone
lexpath: --under '~/a': this variable is not expanded: write its value, use 'lexpath expand', or put ./ before a name that only looks like one
lexpath: --under '../a': the path holds '..'
lexpath: unknown system 'ntfs'. The systems are windows, macos, linux, onedrive
[2]
$ echo src/aux.py | lexpath check --exclude /src/aux.py; lexpath check --under C:Usersme; lexpath check .
lexpath: --exclude /src/aux.py matches nothing, as the paths are relative. For the top folder, start it with ./
src/aux.py: windows: is a reserved device name
lexpath: --under 'C:Usersme' has no backslash after its drive. If the shell took them, put it in quotes
lexpath: .: Is a directory. Pipe in a listing of it, as from find
[2]
$ printf 'D:\\s\\aux.c\n' | lexpath check -d windows --base 'D:\s' --exclude AUX.C
