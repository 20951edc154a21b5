# Unexpanded paths are refused, and ./ makes them names.
$ lexpath resolve /p '~/.ssh' '${HOME}/a' '%APPDATA%' '$HOME' './~' '$Recycle.Bin' '~$doc.docx'
lexpath: '~/.ssh': this variable is not expanded: write its value, use 'lexpath expand', or put ./ before a name that only looks like one
lexpath: '${HOME}/a': this variable is not expanded: write its value, use 'lexpath expand', or put ./ before a name that only looks like one
lexpath: '%APPDATA%': this variable is not expanded: write its value, use 'lexpath expand', or put ./ before a name that only looks like one
lexpath: '$HOME': this variable is not expanded: write its value, use 'lexpath expand', or put ./ before a name that only looks like one
/p/~
/p/$Recycle.Bin
/p/~$doc.docx
[2]
$ lexpath join --json --collapse /p/q ../a '~' ''
{"input":"../a","path":"/p/a"}
{"input":"~","error":"LEXPATH_E_SYNTAX"}
lexpath: '~': this variable is not expanded: write its value, use 'lexpath expand', or put ./ before a name that only looks like one
{"input":"","error":"LEXPATH_E_EMPTY"}
lexpath: '': the path is empty
[2]
$ lexpath filter --base /p --within '~/a' </dev/null
lexpath: '~/a': this variable is not expanded: write its value, use 'lexpath expand', or put ./ before a name that only looks like one
[2]
# rebase.
$ printf '%s\r\n' 'C:\Proj\src\a.c' 'C:\proj-old\a' 'C:\proj\a:s' | lexpath rebase 'c:/proj' /home/x
/home/x/src/a.c
lexpath: standard input: line 2: 'C:\proj-old\a': it is not within the first root
lexpath: standard input: line 3: 'C:\proj\a:s': one of its names would mean something else under the new root: 'lexpath check' shows which
[2]
$ lexpath rebase /p '\\nas\h' /p/a /p/../a 'C:\a'
\\nas\h\a
lexpath: '/p/../a': it holds '..'. If no link is in the way, put 'lexpath normalize --collapse' before this
lexpath: 'C:\a': it looks like a Windows path, and the first root does not
[2]
$ lexpath rebase -d windows /p 'C:\w' /P/a; lexpath rebase -d macos /p 'C:\w' /P/a
lexpath: '/P/a': it is not within the first root
C:\w\a
$ lexpath rebase 'src\a' /p 'src\a\b'; lexpath rebase -d windows 'src\a' /p 'SRC\a\b'
lexpath: 'src\a' may be a Windows root: write it as C:\ or \\server are written, or name its dialect with -d
/p/b
$ lexpath rebase /p '' /p/a; lexpath rebase /p ../q /p/a; lexpath rebase /p D: /p/a
lexpath: a root is empty: write . for the current folder
lexpath: '../q': the path holds '..'
lexpath: 'D:' may be a Windows root: write it as C:\ or \\server are written, or name its dialect with -d
[2]
# expand never reads the environment.
$ HOME=/h lexpath expand '~/a' 'a/${B' '%E4%B8%AD.txt'
lexpath: '~/a': at position 1: the variable HOME has no value. Give it one with --var
lexpath: 'a/${B': at position 3: '${' needs a name and '}' after it
%E4%B8%AD.txt
[2]
$ lexpath expand -d windows --var 'APPDATA=C:\old' --var 'AppData=C:\a=b' '%appdata%\x'
C:\a=b\x
$ lexpath expand --var A=1 '${a}'; lexpath expand --var A x; lexpath expand --var 'HOME=C:\h' '~\a'
lexpath: '${a}': at position 1: this variable has no value. Give it one with --var
lexpath: --var 'A': write NAME=VALUE
lexpath: 'C:\h' looks like a Windows path: add -d windows (or -d posix if it is not)
[2]
# URIs of POSIX paths.
$ lexpath convert --to uri /home/c++ /mnt/c/a file:///home/c++; lexpath convert -d posix --to uri /mnt/c/a //a
file:///home/c%2B%2B
file:///C:/a
file:///home/c%2B%2B
file:///mnt/c/a
file:///a
$ printf 'file:///a%%20b\n/a//\xff\nC:/a\nfile://srv/a\n' | lexpath convert --to posix --json
{"input":"file:///a%20b","path":"/a b"}
{"input":{"hex":"2f612f2fff"},"path":{"hex":"2f612fff"}}
{"input":"C:/a","error":"LEXPATH_E_ANCHOR"}
lexpath: standard input: line 3: 'C:/a': a Windows path needs a place there: use --to wsl, or 'lexpath rebase'
{"input":"file://srv/a","error":"LEXPATH_E_ANCHOR"}
lexpath: standard input: line 4: 'file://srv/a': it names another host
[2]
$ lexpath convert --to posix untitled:a vscode-remote://wsl/a ./a:b
lexpath: 'untitled:a': only a file: URI has a path. For a name with a colon, put ./ before it
lexpath: 'vscode-remote://wsl/a': only a file: URI has a path. For a name with a colon, put ./ before it
a:b
[2]
$ lexpath within file:///a/%2e%2e/etc file:///a; lexpath rebase 'C:\p' //srv/h 'C:\p\a'; lexpath resolve '~' a
lexpath: 'file:///a/%2e%2e/etc' is a URI, in which %2e%2e is '..'. Make it a path with 'lexpath convert'
lexpath: '//srv/h' may be a Windows root: write it as C:\ or \\server are written, or name its dialect with -d
lexpath: '~': this variable is not expanded: write its value, use 'lexpath expand', or put ./ before a name that only looks like one
[2]
