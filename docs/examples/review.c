/* Checks that the paths in a patch stay in their repository, wherever it is checked out.
 * Usage: review PATH... */
#include <lexpath.h>
#include <stdio.h>

static const char *fault_in(lexpath_dialect dialect, lexpath_str path)
{
    if (lexpath_split(dialect, path).anchor != LEXPATH_ANCHOR_RELATIVE)
        return "is not relative";
    if (!lexpath_is_within(dialect, path, LEXPATH_LIT(".")))
        return "may leave the repository";
    if (lexpath_contains(dialect, path, LEXPATH_LIT(".git")))
        return "may reach into .git";
    return NULL;
}

int main(int argc, char **argv)
{
    static const lexpath_dialect systems[] = {LEXPATH_POSIX, LEXPATH_MACOS, LEXPATH_WINDOWS};
    bool ok = true;
    for (int i = 1; i < argc; i++) {
        const char *fault = NULL;
        for (size_t system = 0; system < sizeof systems / sizeof *systems && !fault; system++) {
            fault = fault_in(systems[system], lexpath_cstr(argv[i]));
            if (fault)
                printf("%s %s on %s\n", argv[i], fault, lexpath_dialect_name(systems[system]));
        }
        ok &= !fault;
    }
    return !ok;
}
