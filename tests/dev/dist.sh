# shellcheck shell=bash
# Installs from the tarball and from a clone of what is committed, and uses each as a user would.
: "${builds:?}" "${top:?}" "${jobs:?}"
need_to_test
need cmake
build default
say 'make distcheck'
quietly make -C "$builds/default" -j"$jobs" distcheck
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

use_installed() (
    cd "$1" || exit
    export PKG_CONFIG_PATH=$1/lib/pkgconfig LD_LIBRARY_PATH=$1/lib
    local job=(diff -d windows --base-a 'C:\Daten' --base-b /mnt/backup "$top"/data/{windows,linux}.txt)
    [[ $(bin/lexpath "${job[@]}" || true) == $'< C:\\Daten\\Bücher\\Straße.txt\n> /mnt/backup/BÜCHER/STRASSE.txt' ]]
    ls share/man/man1/lexpath.1 share/man/man3/lexpath.3 share/bash-completion/completions/lexpath >/dev/null

    awk '/^```/ { inside = $0 == "```c"; next } inside' "$top/README.md" >example.c
    pkg-config --cflags --libs lexpath | xargs cc example.c -o shared
    pkg-config --static --cflags --libs lexpath | quietly xargs cc -static example.c -o static
    cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.13)
project(example C)
find_package(PkgConfig REQUIRED)
pkg_check_modules(LEXPATH REQUIRED IMPORTED_TARGET lexpath)
add_executable(example example.c)
target_link_libraries(example PkgConfig::LEXPATH)
END
    quietly cmake -B cmake
    quietly cmake --build cmake
    [[ $(./shared && ./static && cmake/example) == $'inside\ninside\ninside' ]]
    echo "${1##*/}: the command runs, and a program links shared, static and from CMake"
)

install_from() (
    cd "$1" || exit
    [[ -x configure ]] || quietly autoreconf -i
    quietly ./configure --prefix="$2"
    quietly make -j"$jobs" install
    use_installed "$2"
)

tar -xzf "$builds"/default/lexpath-*.tar.gz -C "$work"
install_from "$work"/lexpath-* "$work/from-tarball"
git clone -q "file://$top" "$work/clone"
install_from "$work/clone" "$work/from-clone"
[[ -z $(git -C "$work/clone" status --porcelain) ]] || fail 'a build in the tree leaves files that git sees'
