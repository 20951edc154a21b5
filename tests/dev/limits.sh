# shellcheck shell=bash
# Anything quadratic would need hours for these, so the caps tell it from linear.
: "${builds:?}"
link_program tests/truth/limits.c
say 'with 6 GiB of address space and 180 seconds of processor time'
(ulimit -v $((6 << 20)) -t 180 && "$builds/truth/limits")
