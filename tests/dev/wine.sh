# shellcheck shell=bash
# Leaves build/windows/truth/ ready to be copied to a real Windows machine: run windows.exe there.
: "${builds:?}"
# shellcheck source=tests/dev/cross.bash
source tests/dev/cross.bash
build_for_windows
out=$builds/windows/truth
mkdir -p "$out"
cp "$builds"/windows/.libs/liblexpath-*.dll "$builds"/conda/icu-windows/Library/bin/icu{uc,dt}[0-9]*.dll \
    /usr/x86_64-w64-mingw32/lib/libwinpthread-1.dll \
    "$(x86_64-w64-mingw32-gcc -print-file-name=libgcc_s_seh-1.dll)" "$out"
x86_64-w64-mingw32-gcc -O2 -Iinclude -Itests tests/truth/windows.c tests/support/random.c \
    -L"$builds/windows/.libs" -llexpath -o "$out/windows.exe"
WINEPATH='' wine "$out/windows.exe"
