- id: lexpath-check
  name: paths work on Windows, macOS and Linux
  description: Finds names that would collide or fail there. Needs lexpath on the PATH.
  language: system
  entry: sh -c 'git ls-files -z | lexpath check -d posix --format nul "$@"' --
  # A new name can collide with one that is not in the commit.
  pass_filenames: false
  always_run: true
