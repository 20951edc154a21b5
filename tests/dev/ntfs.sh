# shellcheck shell=bash
: "${builds:?}"
PATH=$PATH:/sbin:/usr/sbin
need mkntfs=ntfs-3g
link_program tests/truth/upcase.c
image=$builds/ntfs.img
rm -f "$image"
truncate -s 8M "$image"
quietly mkntfs --force --fast "$image"
ntfscat "$image" "\$UpCase" | "$builds/truth/upcase"
