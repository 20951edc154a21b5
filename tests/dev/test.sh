# shellcheck shell=bash
need_to_test
build default
run_tests default

checks='-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all'
build sanitized CFLAGS="$checks" CXXFLAGS="$checks"
run_tests sanitized

build threads CFLAGS='-O1 -g -fsanitize=thread' --disable-shared --disable-command
# Older ThreadSanitizers cannot start in the wide address layout of newer kernels.
fixed_layout=
setarch -R true 2>/dev/null && fixed_layout='setarch -R'
CK_RUN_CASE=threads.c run_unit_tests threads LOG_COMPILER="$fixed_layout"
