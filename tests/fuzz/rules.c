/* The first text is a path. Each of the others is a rule, an entry of a map, and a name to check.
 */
#include "fuzz.h"

#include <lexpath/check.h>
#include <lexpath/glob.h>
#include <lexpath/map.h>
#include <lexpath/rules.h>

static void require_text(const lexpath_finding *finding, void *context)
{
    (void)context;
    REQUIRE(finding->path.size > 0 && finding->path.data && finding->systems);
}

/* With one rule to allow and one to deny, the two questions say what the answer can be. */
static void try_pair(lexpath_dialect dialect, lexpath_str path, lexpath_str allowed,
                     lexpath_str denied)
{
    lexpath_rules *rules = lexpath_rules_new(dialect);
    if (!lexpath_rules_add(rules, allowed, 1) && !lexpath_rules_add(rules, denied, 0)) {
        bool is_granted = lexpath_rules_decide(rules, path).level == 1;
        bool is_within = lexpath_is_within(dialect, path, allowed);
        bool may_be_denied = lexpath_may_be_within(dialect, path, denied);
        REQUIRE(is_within || !is_granted);
        REQUIRE(is_granted || !is_within || may_be_denied);
        REQUIRE(!is_granted || !may_be_denied || !lexpath_is_absolute(dialect, denied) ||
                lexpath_may_be_within(dialect, allowed, denied));
    }
    lexpath_rules_free(rules);
}

/* The index must find a glob wherever the glob alone matches, and a lone denial nowhere else. */
static void try_glob(lexpath_dialect dialect, lexpath_str path, lexpath_str pattern)
{
    lexpath_rules *rules = lexpath_rules_new(dialect);
    lexpath_glob *glob = NULL;
    if (!lexpath_glob_new(dialect, LEXPATH_LIT(""), pattern, &glob, NULL) &&
        !lexpath_hazard(dialect, path)) {
        REQUIRE(!lexpath_rules_add_glob(rules, LEXPATH_LIT(""), pattern, 0, NULL));
        lexpath_decision decision = lexpath_rules_decide(rules, path);
        bool is_alike = lexpath_is_absolute(dialect, pattern) ||
                        (pattern.size > 2 && memcmp(pattern.data, "**/", 3) == 0);
        REQUIRE(decision.is_certain || !lexpath_glob_matches(glob, path));
        REQUIRE(decision.rule || !is_alike || !lexpath_glob_may_match(glob, path));
    }
    lexpath_glob_free(glob);
    lexpath_rules_free(rules);
}

static bool require_change(const lexpath_renaming *renaming, void *context)
{
    (void)context;
    REQUIRE(!same_text(renaming->path, renaming->to) && !renaming->to.size == !!renaming->reason);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_input input = read_input(data, size);
    lexpath_str path = take_text(&input);
    lexpath_rules *rules = lexpath_rules_new(input.dialect);
    lexpath_map *map = lexpath_map_new(input.dialect);
    lexpath_check *check = lexpath_check_new(input.dialect, 1 + size % 15);
    lexpath_str previous = {0};
    bool is_held = false;
    for (unsigned count = 0; input.rest.size && count < 12; count++) {
        lexpath_str text = take_text(&input);
        if (count % 6 == 1)
            lexpath_rules_add_ignore_file(rules, LEXPATH_LIT(""), text, NULL, NULL);
        else if (count % 6 == 4)
            lexpath_rules_add_exception(rules, LEXPATH_LIT(""), text, NULL);
        else if (count % 4 == 3)
            lexpath_rules_add_glob(rules, LEXPATH_LIT(""), text, count % 3, NULL);
        else
            lexpath_rules_add(rules, text, count % 3);
        REQUIRE(!lexpath_map_put(map, text, NULL, NULL) && !lexpath_check_add(check, text));
        is_held |= lexpath_is_within(input.dialect, path, text);
        try_pair(input.dialect, path, previous, text);
        try_glob(input.dialect, path, text);
        free_text(previous);
        previous = text;
    }
    REQUIRE((lexpath_map_nearest(map, path, NULL) == LEXPATH_OK) == is_held);
    REQUIRE(lexpath_rules_decide(rules, path).level == 0 ||
            lexpath_is_within(input.dialect, path, path));
    lexpath_check_report(check, require_text, NULL);
    REQUIRE(lexpath_check_suggest(check, require_change, NULL) == LEXPATH_OK);
    lexpath_check_free(check);
    lexpath_map_free(map);
    lexpath_rules_free(rules);
    free_text(previous);
    free_text(path);
    return 0;
}
