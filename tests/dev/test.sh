# shellcheck shell=bash
need_to_test
build default
run_tests default
# shellcheck source=tests/dev/python.sh
source tests/dev/python.sh

checks='-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all'
# The sqlite3 shell cannot load a library that needs a sanitizer.
build sanitized --without-sqlite CFLAGS="$checks" CXXFLAGS="$checks"
run_tests sanitized

build threads CFLAGS='-O1 -g -fsanitize=thread' --disable-shared --disable-command
# Older ThreadSanitizers cannot start in the wide address layout of newer kernels.
fixed_layout=
setarch -R true 2>/dev/null && fixed_layout='setarch -R'
CK_RUN_CASE=threads.c run_unit_tests threads LOG_COMPILER="$fixed_layout"
