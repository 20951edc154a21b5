# shellcheck shell=bash
# Builds for other platforms. ICU comes from conda-forge, and Jansson, libcsv and Check from Debian's source.
: "${builds:?}" "${jobs:?}"

# Unpacks them in build/sources, with lists of its own so that the system's stay as they are.
fetch_sources() (
    [[ -f $builds/sources/.complete ]] && return
    rm -rf "$builds/sources"
    mkdir -p "$builds/sources/lists/partial"
    cd "$builds/sources" || exit
    # shellcheck disable=SC2016 # for apt to expand
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' | sort -u >sources.list
    local own=(-o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD")
    quietly apt-get "${own[@]}" update
    quietly apt-get "${own[@]}" source --download-only jansson libcsv check
    # Without Debian's patches, which rename Check's library.
    for archive in *.orig.tar.*; do
        tar -xf "$archive"
    done
    quietly autoreconf -if jansson-*/ check-*/
    touch .complete
)

# build_dependencies HOST: installs static Jansson, libcsv and Check, and xxHash's header, in build/HOST.
build_dependencies() (
    local prefix=$builds/$1 name
    [[ -f $prefix/.complete ]] && return
    need_to_build
    fetch_sources
    say "building Jansson, libcsv and Check for $1"
    for name in jansson check; do
        mkdir -p "$prefix/$name" && cd "$prefix/$name" || exit
        quietly "$builds/sources/$name"-*/configure --host="$1" --prefix="$prefix" --disable-shared \
            --disable-subunit --disable-build-docs
        [[ $name == jansson ]] || quietly make -C lib
        quietly make -C src -j"$jobs" install
        quietly make install-data-am
    done
    "$1-gcc" -O2 -I"$(echo "$builds"/sources/libcsv-*/)" -c "$builds"/sources/libcsv-*/libcsv.c -o libcsv.o
    "$1-ar" rcs "$prefix/lib/libcsv.a" libcsv.o
    cp "$builds"/sources/libcsv-*/csv.h "$(pkg-config --variable=includedir libxxhash)/xxhash.h" "$prefix/include"
    touch "$prefix/.complete"
)

# cross_build NAME HOST ICU-PREFIX [CONFIGURE-ARGUMENT]...
cross_build() {
    local prefix=$builds/$2
    build_dependencies "$2"
    build "$1" --host="$2" PKG_CONFIG_PATH="$prefix/lib/pkgconfig" XXHASH_CFLAGS="-I$prefix/include" \
        CPPFLAGS="-I$prefix/include" LIBS="-L$prefix/lib" \
        ICU_CFLAGS="-I$3/include" ICU_LIBS="-L$3/lib -licuuc" "${@:4}"
}

need_conda() {
    conda "$@" || fail 'this needs micromamba, to install ICU from conda-forge'
}

# After this, `wine` runs what is built in build/windows.
build_for_windows() {
    local host=x86_64-w64-mingw32 icu=$builds/conda/icu-windows/Library
    need $host-gcc=gcc-mingw-w64-x86-64-win32 wine deb:wine64
    need_conda icu-windows win-64 --no-deps icu
    # Libtool knows an import library only by MinGW's name for it.
    [[ -f $icu/lib/libicuuc.dll.a ]] || cp "$icu/lib/icuuc.lib" "$icu/lib/libicuuc.dll.a"
    export WINEPREFIX=$builds/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
    WINEPATH="$icu/bin;$builds/windows/.libs;/usr/$host/lib;$(dirname "$($host-gcc -print-libgcc-file-name)")"
    export WINEPATH
    [[ -d $WINEPREFIX ]] || quietly wineboot --init
    cross_build windows $host "$icu" lt_cv_deplibs_check_method=pass_all
}
