#include "../input/listing.h"
#include "commands.h"

#include <lexpath/check.h>

static const struct {
    const char *code, *words;
} causes[] = {
    [LEXPATH_COLLIDES_BY_CASE] = {"case", "collides by case with "},
    [LEXPATH_COLLIDES_BY_NORMALIZATION] = {"normalization", "collides by normalization with "},
    [LEXPATH_COLLIDES_BY_TRIMMING] = {"trimming", "collides by trimming with "},
    [LEXPATH_RESERVED_NAME] = {"reserved-name", "is a reserved device name"},
    [LEXPATH_FORBIDDEN_CHARACTER] = {"forbidden-character", "has the forbidden character "},
    [LEXPATH_TRAILING_DOT_OR_SPACE] = {"trailing-dot-or-space", "has a trailing dot or space"},
    [LEXPATH_ILL_FORMED_NAME] = {"ill-formed", "is ill-formed: the name is not valid UTF-8"},
    [LEXPATH_INVISIBLE_CHARACTER] = {"invisible-character", "has the invisible character "},
    [LEXPATH_NAME_TOO_LONG] = {"too-long", "has a name too long: over 255 UTF-16 units"},
};

static bool has_character(const lexpath_finding *finding)
{
    return finding->cause == LEXPATH_FORBIDDEN_CHARACTER ||
           finding->cause == LEXPATH_INVISIBLE_CHARACTER;
}

static void print_as_json(const lexpath_finding *finding, void *context)
{
    (void)context;
    bool collides = finding->other.size > 0;
    json_t *systems = json_pack("[s*s*]", finding->systems & LEXPATH_FOR_WINDOWS ? "windows" : NULL,
                                finding->systems & LEXPATH_FOR_MACOS ? "macos" : NULL);
    print_json(json_pack("{sososs so* so* so*}", "path", json_path(finding->path), "systems",
                         systems, "cause", causes[finding->cause].code,              //
                         "other", collides ? need(json_path(finding->other)) : NULL, //
                         "file_and_folder",
                         collides ? json_boolean(finding->file_and_folder) : NULL, "character",
                         has_character(finding) ? need(json_integer(finding->character)) : NULL));
}

static void print_as_text(const lexpath_finding *finding, void *context)
{
    (void)context;
    static const char *const systems[] = {"", "windows", "macos", "windows, macos"};
    uint32_t c = finding->character;
    print_path(finding->path);
    print_format(": %s: %s", systems[finding->systems], causes[finding->cause].words);
    print_path(finding->other);
    if (finding->file_and_folder)
        print_format(" (a file against a folder)");
    if (has_character(finding) && c > ' ' && c <= '~')
        print_format("'%c'", (char)c);
    else if (has_character(finding))
        print_format("U+%04X", (unsigned)c);
    end_record();
}

static void add_path(lexpath_str path, const line_reader *from, void *check)
{
    (void)from;
    must(lexpath_check_add(check, path));
}

int run_check(void)
{
    unsigned systems = options.systems ? options.systems : LEXPATH_FOR_WINDOWS | LEXPATH_FOR_MACOS;
    lexpath_check *check = need(lexpath_check_new(options.dialect, systems));
    read_listings(add_path, check);
    size_t count = lexpath_check_report(check, options.json ? print_as_json : print_as_text, NULL);
    lexpath_check_free(check);
    return count ? EXIT_NO : EXIT_YES;
}
