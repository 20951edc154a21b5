AC_INIT([lexpath], [0.2.0])
AC_CONFIG_SRCDIR([include/lexpath.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([build-aux/m4])
AM_INIT_AUTOMAKE([foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_PROG_CXX
AC_SYS_LARGEFILE
AM_PROG_AR
LT_INIT([win32-dll])
AC_SEARCH_LIBS([pthread_once], [pthread])
AC_SEARCH_LIBS([pthread_create], [pthread])

AC_CACHE_CHECK([whether the linker takes a version script], [lexpath_cv_version_script], [
    echo 'V { global: *; };' >conftest.sym
    saved_LDFLAGS=$LDFLAGS LDFLAGS="$LDFLAGS -Wl,--version-script=conftest.sym"
    AC_LINK_IFELSE([AC_LANG_PROGRAM], [lexpath_cv_version_script=yes], [lexpath_cv_version_script=no])
    LDFLAGS=$saved_LDFLAGS])
AM_CONDITIONAL([HAS_VERSION_SCRIPT], [test "$lexpath_cv_version_script" = yes])

m4_ifndef([PKG_CHECK_MODULES], [m4_fatal([pkg-config is missing (Debian: pkg-config)])])
PKG_CHECK_MODULES([ICU], [icu-uc], [],
    [AC_MSG_ERROR([pkg-config cannot find ICU4C, icu-uc (Debian: libicu-dev)])])
PKG_CHECK_MODULES([XXHASH], [libxxhash >= 0.8], [],
    [AC_MSG_ERROR([pkg-config cannot find xxHash 0.8 or later (Debian: libxxhash-dev)])])

AC_ARG_ENABLE([command],
    [AS_HELP_STRING([--disable-command], [build only the library, which needs neither Jansson nor libcsv])])
AM_CONDITIONAL([COMMAND], [test "$enable_command" != no])
PKG_CHECK_MODULES([JANSSON], [jansson >= 2.11], [], [test "$enable_command" = no ||
    AC_MSG_ERROR([pkg-config cannot find Jansson (Debian: libjansson-dev). Only the command needs it: see --disable-command])])
AC_CHECK_LIB([csv], [csv_parse], [AC_SUBST([CSV_LIBS], [-lcsv])], [test "$enable_command" = no ||
    AC_MSG_ERROR([cannot find libcsv (Debian: libcsv-dev). Only the command needs it: see --disable-command])])

AC_ARG_WITH([sqlite],
    [AS_HELP_STRING([--with-sqlite], [build the SQLite extension @<:@default: if SQLite's headers are there@:>@])])
AS_IF([test "$with_sqlite" != no && test "$enable_shared" = yes],
    [PKG_CHECK_MODULES([SQLITE], [sqlite3 >= 3.31], [
        saved_CPPFLAGS=$CPPFLAGS CPPFLAGS="$CPPFLAGS $SQLITE_CFLAGS"
        AC_CHECK_HEADER([sqlite3ext.h], [has_sqlite=yes])
        CPPFLAGS=$saved_CPPFLAGS], [:])])
AS_IF([test "$with_sqlite" = yes && test "$has_sqlite" != yes],
    [AC_MSG_ERROR([the extension needs a shared build and SQLite 3.31 or later (Debian: libsqlite3-dev)])])
AM_CONDITIONAL([SQLITE], [test "$has_sqlite" = yes])

# A static ICU needs the C++ runtime, which its own pkg-config file leaves out.
AS_CASE([$host_os], [darwin* | freebsd*], [cxx_runtime=-lc++], [cxx_runtime=-lstdc++])
AC_SUBST([ICU_STATIC_LIBS], ["$($PKG_CONFIG --static --libs icu-uc) $cxx_runtime -lm"])

# Only `make check` needs what follows.
PKG_CHECK_MODULES([CHECK], [check >= 0.13], [],
    [AC_MSG_NOTICE([only 'make check' will need Check (Debian: check)])])
PKG_CHECK_MODULES([TOML], [tomlplusplus], [],
    [AC_MSG_NOTICE([only 'make check' will need toml++ (Debian: libtomlplusplus-dev)])])
AM_CONDITIONAL([CAN_WRAP_MALLOC], [test "$with_gnu_ld" = yes])

AC_CONFIG_FILES([Makefile lexpath.pc:data/lexpath.pc.in])
AC_OUTPUT
