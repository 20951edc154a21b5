#include "finding.h"

#include "output.h"

typedef struct {
    const char *code, *words;
} wording;

static const wording causes[] = {
    [LEXPATH_COLLIDES_BY_CASE] = {"case", "collides by case with "},
    [LEXPATH_COLLIDES_BY_NORMALIZATION] = {"normalization", "collides by normalization with "},
    [LEXPATH_COLLIDES_BY_TRIMMING] = {"trimming", "collides by trimming with "},
    [LEXPATH_RESERVED_NAME] = {"reserved-name", "is a reserved device name"},
    [LEXPATH_FORBIDDEN_CHARACTER] = {"forbidden-character", "has the forbidden character "},
    [LEXPATH_TRAILING_DOT_OR_SPACE] = {"trailing-dot-or-space", "has a trailing dot or space"},
    [LEXPATH_ILL_FORMED_NAME] = {"ill-formed", "is ill-formed: the name is not valid UTF-8"},
    [LEXPATH_INVISIBLE_CHARACTER] = {"invisible-character", "has the invisible character "},
    [LEXPATH_RESERVED_FOR_SYNC] = {"reserved-name", "is a reserved name"},
    [LEXPATH_LEADING_SPACE] = {"leading-space", "has a leading space"},
};

static const struct {
    wording wording;
    const char *unit, *unit_in_words;
    bool is_of_path;
} measures[] = {
    [LEXPATH_UNITS_IN_NAME] = {{"too-long", "has a name too long"},
                               "utf-16",
                               "UTF-16 units",
                               false},
    [LEXPATH_BYTES_IN_NAME] = {{"too-long", "has a name too long"}, "bytes", "bytes", false},
    [LEXPATH_UNITS_IN_PATH] = {{"path-too-long", "has a path too long"},
                               "utf-16",
                               "UTF-16 units",
                               true},
    [LEXPATH_BYTES_IN_PATH] = {{"path-too-long", "has a path too long"}, "bytes", "bytes", true},
    [LEXPATH_MARKS_IN_A_ROW] = {{"too-many-marks", "has too many marks in a row"},
                                "marks",
                                "combining marks",
                                false},
};

static const char *const forms[] = {
    [LEXPATH_MIXED_FORM] = "mixed", [LEXPATH_NFC] = "NFC", [LEXPATH_NFD] = "NFD"};

static wording wording_of(const lexpath_finding *finding)
{
    return finding->cause == LEXPATH_NAME_TOO_LONG ? measures[finding->measure].wording
                                                   : causes[finding->cause];
}

static bool has_character(const lexpath_finding *finding)
{
    return finding->cause == LEXPATH_FORBIDDEN_CHARACTER ||
           finding->cause == LEXPATH_INVISIBLE_CHARACTER;
}

static void add_fields(json_t *object, json_t *fields)
{
    if (json_object_update(object, need(fields)))
        must(LEXPATH_E_MEMORY);
    json_decref(fields);
}

static void print_as_json(const lexpath_finding *finding)
{
    json_t *systems = need(json_array());
    for (unsigned system = 1; system <= finding->systems; system *= 2)
        if (finding->systems & system)
            push_json(systems, json_string(lexpath_system_name(system)));
    json_t *object = need(json_pack("{sososs}", "path", json_path(finding->path), "systems",
                                    systems, "cause", wording_of(finding).code));
    if (finding->other.size)
        add_fields(object, json_pack("{sosb}", "other", json_path(finding->other),
                                     "file_and_folder", finding->file_and_folder));
    if (finding->cause == LEXPATH_COLLIDES_BY_NORMALIZATION)
        add_fields(object, json_pack("{ssss}", "form", forms[finding->forms[0]], "other_form",
                                     forms[finding->forms[1]]));
    if (has_character(finding))
        add_fields(object, json_pack("{si}", "character", (int)finding->character));
    if (finding->limit)
        add_fields(object,
                   json_pack("{sIsIss}", "length", (json_int_t)finding->length, "limit",
                             (json_int_t)finding->limit, "unit", measures[finding->measure].unit));
    if (measures[finding->measure].is_of_path)
        add_fields(object, json_pack("{sI}", "below", (json_int_t)finding->count_below));
    print_json(object);
}

/* On a terminal, so that a space at the end is seen. */
static void print_name_at_fault(lexpath_str path)
{
    print_path_in_quotes_if(to_terminal && path.size && path.data[path.size - 1] == ' ', path);
}

static void print_as_text(const lexpath_finding *finding)
{
    unsigned c = finding->character;
    print_name_at_fault(finding->path);
    print_format(": %s: %s", system_names(finding->systems), wording_of(finding).words);
    print_name_at_fault(finding->other);
    if (finding->cause == LEXPATH_COLLIDES_BY_NORMALIZATION)
        print_format(" (the first is %s, with U+%04X; the second is %s, with U+%04X)",
                     forms[finding->forms[0]], (unsigned)finding->first_difference[0],
                     forms[finding->forms[1]], (unsigned)finding->first_difference[1]);
    if (finding->file_and_folder)
        print_format(" (a file against a folder)");
    if (has_character(finding) && c > ' ' && c <= '~')
        print_format("'%c'", (char)c);
    else if (has_character(finding))
        print_format("U+%04X%s", c,
                     c > '~' && finding->cause == LEXPATH_FORBIDDEN_CHARACTER
                         ? ", which Unicode has not assigned"
                         : "");
    if (finding->limit)
        print_format(": over %zu %s, at %zu", finding->limit,
                     measures[finding->measure].unit_in_words, finding->length);
    if (measures[finding->measure].is_of_path)
        print_format(" with its destination");
    if (finding->count_below)
        print_format(" (and %zu below it)", finding->count_below);
    end_record();
}

void print_finding(const lexpath_finding *finding)
{
    (options.json ? print_as_json : print_as_text)(finding);
}
