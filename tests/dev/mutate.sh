# shellcheck shell=bash
# Works on a copy in build/mutant.
: "${builds:?}" "${jobs:?}"
need_to_test
build default
mutant=$builds/mutant
rm -rf "$mutant"
quietly make -C "$builds/default" distdir distdir=../mutant
exec 3<tests/dev/mutations.txt
cd "$mutant" || exit
quietly ./configure --disable-shared --disable-command CFLAGS=-O1
quietly make -j"$jobs" tests/unit-tests
quietly tests/unit-tests

caught=0 missed=0
while IFS=$'\t' read -r -u 3 rule file old new; do
    [[ $rule != '#'* ]] || continue
    original=$(<"src/$file")
    [[ $original == *"$old"* ]] || fail "src/$file no longer has: $old"
    printf '%s\n' "${original/"$old"/"$new"}" >"src/$file"
    quietly make -j"$jobs" tests/unit-tests
    if tests/unit-tests >/dev/null 2>&1; then
        echo "missed: $rule"
        missed=$((missed + 1))
    else
        caught=$((caught + 1))
    fi
    printf '%s\n' "$original" >"src/$file"
done
# Or the later breaks were caught for some other reason.
quietly make -j"$jobs" tests/unit-tests
quietly tests/unit-tests
echo "$caught breaks caught, $missed missed"
((missed == 0))
