#!/usr/bin/env bash
# The headers, the exported symbols, the manuals, the help and NEWS.md must tell one story.
set -u
: "${TOP:?}" "${BUILD:?}"
passed=0 failed=0

same() {
    if [[ $2 ]] && diff -u <(sort -u <<<"$2") <(sort -u <<<"$3"); then
        passed=$((passed + 1))
    else
        echo "drift: $1"
        failed=$((failed + 1))
    fi
}

headers() { cat "$TOP"/include/lexpath.h "$TOP"/include/lexpath/*.h; }
functions() { grep -E '^(LEXPATH_API|lexpath_[a-z0-9_]+\()' | grep -oE 'lexpath_[a-z0-9_]+\(' | tr -d '('; }
manual() { sed 's/\\-/-/g' "$TOP/docs/man/lexpath.1"; }

library=$BUILD/.libs/$(sed -n "s/^dlname='\(.*\)'/\1/p" "$BUILD/liblexpath.la")
if [[ -f $library ]]; then
    symbols=$(nm -D --defined-only "$library" 2>/dev/null || nm -gU "$library")
    same 'headers and exports' "$(headers | functions)" \
        "$(awk '$2 != "A" { sub(/^_/, "", $3); sub(/@.*/, "", $3); print $3 }' <<<"$symbols")"
fi
if symbols=$(readelf -sW "$BUILD/.libs/liblexpath.a" 2>/dev/null); then
    same 'headers and what the archive shows' "$(headers | functions)" \
        "$(awk '$5 == "GLOBAL" && $6 == "DEFAULT" && $7 != "UND" && $8 !~ /^_/ { print $8 }' <<<"$symbols")"
fi
same 'headers and the version script' "$(headers | functions)" \
    "$(grep -oE 'lexpath_[a-z0-9_]+' "$TOP/data/lexpath.sym")"
same 'headers and lexpath(3)' "$(headers | functions)" \
    "$(sed -n 's/^\.SS \(lexpath_.*\)/\1/p' "$BUILD/lexpath.3" | tr -d ',()' | tr ' ' '\n')"

commands=$("$BUILD/lexpath" --help | sed -n 's/^  \([a-z]*\) .*/\1/p')
all_help() {
    "$BUILD/lexpath" --help
    xargs -n 1 "$BUILD/lexpath" help <<<"$commands"
}
same 'commands and lexpath(1)' "$commands" "$(manual | sed -n 's/^\.SS "\([a-z]*\).*/\1/p')"
same 'options and lexpath(1)' \
    "$(all_help | grep -oE -- '--[a-z][a-z-]*')" \
    "$(manual | grep -oE -- '--[a-z][a-z-]*')"
same 'version and NEWS.md' "$("$BUILD/lexpath" --version | cut -d' ' -f2)" \
    "$(sed -n 's/^## //p' "$TOP/NEWS.md" | head -n 1)"

echo "$passed passed, $failed failed"
((failed == 0))
