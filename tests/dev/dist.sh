# shellcheck shell=bash
# Installs from the tarball and from a clone of what is committed, and uses each as a user would.
: "${builds:?}" "${top:?}" "${jobs:?}" "${python:?}"
need_to_test
need cmake meson man=man-db deb:python3-venv deb:python3-wheel deb:python3-dev
build default
say 'make distcheck'
quietly make -C "$builds/default" -j"$jobs" distcheck
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

blocks() { awk -v start='```'"$1" '/^```/ { inside = $0 == start; next } inside' "$2"; }

use_installed() (
    cd "$1" || exit
    export PKG_CONFIG_PATH=$1/lib/pkgconfig LD_LIBRARY_PATH=$1/lib
    local job=(diff -d windows --base-a 'C:\Daten' --base-b /mnt/backup "$top"/data/{windows,linux}.txt)
    [[ $(bin/lexpath "${job[@]}" || true) == $'< C:\\Daten\\Bücher\\Straße.txt\n> /mnt/backup/BÜCHER/STRASSE.txt' ]]
    [[ $(man -M "$1/share/man" lexpath_equal) == *'bool lexpath_equal('* ]]
    ls share/man/man1/lexpath.1 share/bash-completion/completions/lexpath >/dev/null

    [[ $(sqlite3 -cmd ".load $1/lib/sqlite3/lexpath" :memory: "SELECT 'A' = 'a.' COLLATE windows_path") == 1 ]]

    blocks c "$top/README.md" >example.c
    pkg-config --cflags --libs lexpath | xargs cc example.c -o shared
    pkg-config --static --cflags --libs lexpath | quietly xargs cc -static example.c -o static
    printf 'cmake_minimum_required(VERSION 3.13)\nproject(example C)\n' >CMakeLists.txt
    blocks cmake "$top/docs/linking.md" >>CMakeLists.txt
    blocks meson "$top/docs/linking.md" >meson.build
    quietly cmake -B cmake -DCMAKE_PREFIX_PATH="$1"
    quietly cmake --build cmake
    quietly cmake -B cmake-static -DCMAKE_PREFIX_PATH="$1" -Dlexpath_LIBRARY="$1/lib/liblexpath.a"
    quietly cmake --build cmake-static
    quietly meson setup meson
    quietly meson compile -C meson
    for program in ./shared ./static {cmake,cmake-static,meson}/example; do
        [[ $("$program") == inside ]] || fail "$program is wrong"
    done
    echo "${1##*/}: the command runs, and a program links shared, static, from CMake and from Meson"
)

# The first release's command and examples are built against it, and then run on this library.
run_released_programs() (
    local first_release=3d5c2bd
    mkdir "$work/released" && cd "$work/released" || exit
    git -C "$top" archive "$first_release" | tar -x
    quietly autoreconf -i
    quietly ./configure
    quietly make -j"$jobs" check TESTS=
    run_all() {
        printf 'aux.c\na\nA\n' | .libs/lexpath check || true
        .libs/lexpath uniq -d windows --sort --roots data/windows.txt
        .libs/lexpath key -d windows <data/windows.txt
        .libs/lexpath explain -d windows 'C:\a\b' 'c:/A/c' || true
        docs/examples/.libs/merge docs/examples/{profile,windows}.json
        docs/examples/.libs/sandbox 'c:/W' a.txt 'hr\x' 'GIT~1\config' || true
    }
    [[ $(LD_LIBRARY_PATH=$1/lib ldd .libs/lexpath) == *"$1/lib/liblexpath"* ]]
    diff <(LD_LIBRARY_PATH=.libs run_all) <(LD_LIBRARY_PATH=$1/lib run_all 2>&1)
    echo "the first release's programs give the same output on this library"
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
run_released_programs "$work/from-clone"

# pip_install SOURCE: into a new environment, which has Debian's setuptools, so that nothing is fetched.
pip_install() (
    cd "$work" && rm -rf venv || exit
    quietly "$python" -m venv --system-site-packages venv
    quietly venv/bin/pip install --no-index --no-build-isolation "$1"
    venv/bin/python -c 'import lexpath; assert lexpath.equal("C:/Ä", "c:/ä", "windows")'
    echo "${1##*/}: pip installs a module that works"
)

pip_install "$work/clone"
quietly "$python" -m pip wheel --no-index --no-build-isolation -w "$work/wheel" "$work/clone"
pip_install "$work"/wheel/*-cp311-abi3-*.whl
pip_install "git+file://$top"
