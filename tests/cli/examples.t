# Both mergers refuse the same things, and name the file.
$ overlay() { echo "{\"dialect\": \"windows\", \"home\": \"C:/h\", \"write\": [\"$1\"]}" >o.json; printf 'dialect = "windows"\nhome = "C:/h"\nwrite = ["%s"]\n' "$1" >o.toml; }
$ both() { overlay "$1"; merge docs/examples/profile.json o.json || merge-toml docs/examples/profile.toml o.toml; }
$ both ''
o.json: write root 1: the path is empty
o.toml: write root 1: the path is empty
[1]
$ both 'a\u0000'
o.json: write root 1: the path holds a NUL
o.toml: write root 1: the path holds a NUL
[1]
$ both 'a/../b'
o.json: write root 1: the path holds '..'
o.toml: write root 1: the path holds '..'
[1]
$ both 'c:/H/DOCUMENTS.'
docs/examples/profile.json has C:\h\Documents as read, but o.json has c:\H\DOCUMENTS as write
docs/examples/profile.toml has C:\h\Documents as read, but o.toml has c:\H\DOCUMENTS as write
[1]
$ sandbox 'C:\w\hr' a
working directory: refused, as it is under C:\w\hr
[1]
