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
functions() { grep -E '^[a-z]' | grep -v '^typedef' | grep -oE 'lexpath_[a-z0-9_]+\(' | tr -d '('; }
manual() { sed 's/\\-/-/g' "$TOP/docs/man/lexpath.$1"; }

library=$BUILD/.libs/$(sed -n "s/^dlname='\(.*\)'/\1/p" "$BUILD/liblexpath.la")
if [[ -f $library ]]; then
    symbols=$(nm -D --defined-only "$library" 2>/dev/null || nm -gU "$library")
    same 'headers and exports' "$(headers | grep -v '^static' | functions)" \
        "$(awk '{ sub(/^_/, "", $3); print $3 }' <<<"$symbols")"
fi
same 'headers and lexpath(3)' "$(headers | functions)" \
    "$(manual 3 | grep -oE 'lexpath_[a-z0-9_]+ ?\(' | tr -d ' (')"
same 'statuses and lexpath(3)' "$(headers | grep -oE 'LEXPATH_E_[A-Z_]+')" \
    "$(manual 3 | grep -oE 'LEXPATH_E_[A-Z_]+')"

commands=$("$BUILD/lexpath" --help | sed -n 's/^  \([a-z]*\) .*/\1/p')
all_help() {
    "$BUILD/lexpath" --help
    xargs -n 1 "$BUILD/lexpath" help <<<"$commands"
}
same 'commands and lexpath(1)' "$commands" "$(manual 1 | sed -n 's/^\.SS "\([a-z]*\).*/\1/p')"
same 'options and lexpath(1)' \
    "$(all_help | grep -oE -- '--[a-z][a-z-]*')" \
    "$(manual 1 | grep -oE -- '--[a-z][a-z-]*')"
same 'version and NEWS.md' "$("$BUILD/lexpath" --version | cut -d' ' -f2)" \
    "$(sed -n 's/^## //p' "$TOP/NEWS.md" | head -n 1)"

echo "$passed passed, $failed failed"
((failed == 0))
