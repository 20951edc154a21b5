#!/usr/bin/env bash
# Runs each `$ command` of the docs' console blocks and of tests/cli/*.t, and compares the output.
# In a .t file, `# ` starts a comment, and a status other than 0 is shown as [N].
# A C or C++ block in the docs is saved as example.c or example.cpp.
# Set SHOW=1 to print what a file's commands give.
set -u
: "${TOP:?}" "${BUILD:?}"
extension_folder=$BUILD/src/sqlite/.libs
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

transcript_of() {
    case $1 in
    *.t) grep -v '^# ' "$1" ;;
    *) awk '/^```/ { inside = $0 == "```console"; next } inside' "$1" ;;
    esac
}

script_for() {
    local line command shows_status=$1
    while IFS= read -r line; do
        [[ $line == '$ '* ]] || continue
        command=$line
        while [[ $line == *' '\\ ]] && IFS= read -r line; do
            command+=$'\n'$line
        done
        printf 'printf "%%s\\n" %q\n%s\n' "$command" "${command#'$ '}"
        # shellcheck disable=SC2016 # for the script to expand
        ((shows_status)) && echo 'status=$?; ((status == 0)) || echo "[$status]"'
    done
}

# The folder looks like a clone, with the library as good as installed.
prepare_folder() {
    mkdir "$1" && cd "$1" || exit
    ln -s "$TOP/data" "$TOP/docs" .
    printf '#!/bin/sh\nshift\nexec lexpath "$@"\n' >dev
    chmod +x dev
    ln -s "$extension_folder" sqlite3
    printf 'libdir=.\nName: lexpath\nDescription:\nVersion: 0\nCflags: -I%s\nLibs: -L%s -llexpath -Wl,-rpath,%s\n' \
        "$TOP/include" "$BUILD/.libs" "$BUILD/.libs" >lexpath.pc
    awk '/^```/ { inside = $0 == "```c"; next } inside' "$2" >example.c
    awk '/^```/ { inside = $0 == "```cpp"; next } inside' "$2" >example.cpp
}

run() (
    prepare_folder "$(mktemp -du "$work/XXXXXX")" "$1"
    export PATH=$BUILD:$BUILD/docs/examples:$PATH PKG_CONFIG_PATH=$PWD LC_ALL=C
    export GIT_CONFIG_GLOBAL=/dev/null
    {
        echo "cc() { command $COMPILE \"\$@\"; }"
        echo "c++() { command $COMPILE_CXX \"\$@\"; }"
        transcript_of "$1" | script_for "$([[ $1 == *.t ]] && echo 1 || echo 0)"
    } >"$work/script"
    bash "$work/script" 2>&1 </dev/null
)

(($#)) || set -- "$TOP"/README.md "$TOP"/docs/*.md "$TOP"/docs/examples/*.md "$TOP"/tests/cli/*.t
passed=0 failed=0
for file; do
    count=$(transcript_of "$file" | grep -c '^\$ ') || continue
    [[ $file != */sqlite.md || -f $extension_folder/lexpath.so ]] || continue
    if [[ ${SHOW:-} ]]; then
        run "$file"
    elif run "$file" | diff -au --label "$file" --label output <(transcript_of "$file") -; then
        passed=$((passed + count))
    else
        failed=$((failed + 1))
    fi
done
[[ ${SHOW:-} ]] && exit
echo "$passed passed, $failed failed"
((passed > 0 && failed == 0))
