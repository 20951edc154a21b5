# shellcheck shell=bash
# Runs the recipe for Dask on listings of several blocks, and holds it against `lexpath diff`.
: "${builds:?}" "${python:?}"
need deb:python3-distributed deb:python3-pandas
build default
build_python
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
{
    seq -f 'D:\Share\Übersicht\Folder\%040.0f.txt' 1 600000
    printf '%s\r\n' 'D:\Share\aux.c' 'D:\Share\Maße' 'D:\Share\a\b' 'D:\Share\c'
} >"$work/a"
{
    seq -f '/mnt/copy/üBERSICHT/folder/%040.0f.TXT' 600002 -1 3
    printf '%s\n' /mnt/copy/{AUX.c,Masse,'a\b',c.}
} >"$work/b"
PYTHONPATH=$builds/python/site "$python" docs/examples/dask_join.py \
    "$work/a" 'D:\Share' "$work/b" /mnt/copy | sort >"$work/joined"
"$builds/default/lexpath" diff -d windows --base-a 'D:\Share' --base-b /mnt/copy "$work"/{a,b} |
    sort >"$work/paired" || true
diff "$work/joined" "$work/paired"
[[ $(wc -l <"$work/joined") == 10 ]]
echo 'the join finds the 10 paths that diff finds, among 600,004 a side'
