#include "fuzz.h"

#include <lexpath/glob.h>

static void try_path(lexpath_dialect dialect, const lexpath_glob *glob, lexpath_str path)
{
    static lexpath_buf plain;
    bool matches = lexpath_glob_matches(glob, path);
    REQUIRE(lexpath_glob_may_match(glob, path) || !matches);
    REQUIRE(!matches || !lexpath_has_traversal(dialect, path));
    REQUIRE(lexpath_normalize(dialect, path, &plain) == LEXPATH_OK);
    REQUIRE(lexpath_glob_matches(glob, lexpath_buf_str(&plain)) == matches);
    REQUIRE(lexpath_glob_may_match(glob, lexpath_buf_str(&plain)) ==
            lexpath_glob_may_match(glob, path));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_input input = read_input(data, size);
    lexpath_str pattern = take_text(&input);
    lexpath_str path = take_text(&input);
    lexpath_str base = take_text(&input);
    lexpath_glob *glob = NULL;
    lexpath_error error;
    if (lexpath_glob_new(input.dialect, base, pattern, &glob, &error) == LEXPATH_OK) {
        try_path(input.dialect, glob, path);
        try_path(input.dialect, glob, pattern);
    } else {
        REQUIRE(error.message && error.position <= pattern.size);
    }
    lexpath_glob_free(glob);
    free_text(pattern);
    free_text(path);
    free_text(base);
    return 0;
}
