# shellcheck shell=bash
# ./dev platforms [clang | icu | arm | windows | musl]...
# The unit tests hold the golden keys, so each platform that passes writes the same bytes.
: "${builds:?}"
# shellcheck source=tests/dev/cross.bash
source tests/dev/cross.bash
need_to_test

on_clang() {
    need clang
    build clang CC=clang CXX=clang++
    run_tests clang
}

on_icu() {
    local icu=$builds/conda/icu
    need_conda icu linux-64 icu
    build icu PKG_CONFIG_PATH="$icu/lib/pkgconfig" LDFLAGS="-Wl,-rpath,$icu/lib"
    "$builds/icu/lexpath" --version
    run_tests icu
}

on_arm() {
    local host=aarch64-linux-gnu icu=$builds/conda/icu-arm
    need $host-gcc=gcc-$host deb:libc6-dev-arm64-cross qemu-aarch64=qemu-user
    CONDA_OVERRIDE_GLIBC=2.36 need_conda icu-arm linux-aarch64 icu
    cross_build arm $host "$icu" LDFLAGS="-Wl,-rpath,$icu/lib"
    run_unit_tests arm LOG_COMPILER="qemu-aarch64 -L /usr/$host"
}

on_windows() {
    local programs=$builds/windows/.libs
    build_for_windows
    quietly make -C "$builds/windows" tests/unit-tests.exe
    say 'testing under Wine'
    wine "$builds/windows/tests/.libs/unit-tests.exe"
    diff <(nm -D --defined-only "$builds/default/.libs/liblexpath.so" | sed -n 's/.* T \([a-z_0-9]*\).*/\1/p') \
        <(x86_64-w64-mingw32-objdump -p "$programs"/liblexpath-*.dll | sed -n 's/^\t\[ *[0-9]*\] \([a-z_0-9]*\)$/\1/p')

    # With no -d: Unicode arguments and file names, UTF-16 input, and bytes out as they are.
    cp data/windows.txt "$builds/windows/Список.txt"
    [[ $(wine "$programs/lexpath.exe" equal 'C:\Файл' c:/фАЙЛ) == yes ]]
    cmp <(cd "$builds/windows" && wine "$programs/lexpath.exe" uniq Список.txt) \
        <("$builds/default/lexpath" uniq -d windows data/windows.txt)
    cmp <(printf 'a\r\n\032b\0' | wine "$programs/lexpath.exe" uniq -z) <(printf 'a\r\n\032b\0')
    echo 'the DLL exports the API, and the command works'
}

# There is no ICU built for musl at hand, so this stops short of linking.
on_musl() {
    local headers=$builds/musl/include sources
    need musl-gcc=musl-tools
    mkdir -p "$headers"
    ln -sf /usr/include/{unicode,xxhash.h,csv.h,jansson.h,jansson_config.h} "$headers"
    mapfile -t sources < <(find src -name "*.c" ! -path "src/python/*" ! -path "src/sqlite/*")
    musl-gcc -fsyntax-only -Wall -Werror -std=gnu11 -Iinclude -Isrc -isystem "$headers" "${sources[@]}"
    echo 'the library and the command compile for musl'
}

build default
(($#)) || set -- clang icu arm windows musl
for platform; do
    ("on_$platform")
done
