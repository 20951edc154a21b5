#include "support/test.h"

#include <lexpath/glob.h>
#include <lexpath/rules.h>

enum { DENY, READ, WRITE };

static lexpath_rules *rules;

static void add(const char *text, unsigned level)
{
    EXPECT_OK(strchr(text, '*') ? lexpath_rules_add_glob(rules, L(""), S(text), level, NULL)
                                : lexpath_rules_add(rules, S(text), level));
}

static void expect_decision(lexpath_str path, unsigned level, const char *rule, bool is_certain)
{
    note_inputs(W, path, S(rule));
    lexpath_decision decision = lexpath_rules_decide(rules, path);
    EXPECT(decision.level == level && decision.is_certain == is_certain);
    EXPECT(rule ? decision.rule && same_text(decision.rule->text, S(rule)) : !decision.rule);
}

TEST(a_sandbox_policy_holds)
{
    rules = lexpath_rules_new(W);
    add("C:\\w", WRITE);
    add("C:\\w\\hr", DENY);
    add("C:\\w\\hr\\forms", READ);
    add("**\\.git", DENY);
    expect_decision(L("c:/W/a.txt"), WRITE, "C:\\w", true);
    expect_decision(L("C:\\w\\hr\\forms\\x"), READ, "C:\\w\\hr\\forms", true);
    expect_decision(L("C:\\w\\hr\\forms\\.git\\x"), DENY, "**\\.git", true);
    expect_decision(L("C:\\w\\HR.\\x"), DENY, "C:\\w\\hr", true);
    expect_decision(L("C:\\w\\hr::$INDEX_ALLOCATION\\x"), DENY, "C:\\w\\hr", false);
    expect_decision(L("C:\\w\\hr \\forms\\x"), DENY, "C:\\w\\hr", false);
    expect_decision(L("C:\\w\\GIT~1\\config"), DENY, "**\\.git", false);
    expect_decision(L("C:\\w\\a\\..\\hr"), DENY, NULL, false);
    expect_decision(L("C:\\w\\a\0"), DENY, NULL, false);
    expect_decision(L("C:\\w\\nul"), DENY, NULL, false);
    expect_decision(L("C:\\w-old\\a"), DENY, NULL, false);
    EXPECT(lexpath_rules_decide(rules, L("C:\\w\\hr")).rule->index == 1);
    lexpath_rules_free(rules);
}

TEST(stars_at_the_end_add_no_depth)
{
    rules = lexpath_rules_new(W);
    add("C:\\w\\**\\**", WRITE);
    add("C:\\w\\secret", DENY);
    expect_decision(L("C:\\w\\secret\\a\\b"), DENY, "C:\\w\\secret", true);
    expect_decision(L("C:\\w\\a"), WRITE, "C:\\w\\**\\**", true);
    lexpath_rules_free(rules);
}

TEST(a_rule_that_may_be_anywhere_is_deeper_than_any)
{
    rules = lexpath_rules_new(W);
    add("C:\\a\\b\\c", WRITE);
    add("secrets", DENY);
    expect_decision(L("C:\\a\\b\\c\\secrets\\key"), DENY, "secrets", false);
    lexpath_rules_free(rules);
}

TEST(very_many_short_names_assume_the_worst)
{
    rules = lexpath_rules_new(W);
    add("C:\\", WRITE);
    add(repeated("C:", "\\long name", 100, "\\x").data, DENY);
    EXPECT(lexpath_rules_decide(rules, repeated("C:", "\\LONGNA~1", 100, "\\x")).level == DENY);
    EXPECT(lexpath_rules_decide(rules, repeated("C:", "\\LONGNA~1", 50, "\\y")).level == WRITE);
    lexpath_rules_free(rules);
}

TEST(equal_rules_share_their_short_names)
{
    for (int order = 0; order < 2; order++) {
        rules = lexpath_rules_new(WU);
        add("C:\\", WRITE);
        add(order ? "C:\\Straße" : "C:\\Strasse", DENY);
        add(order ? "C:\\Strasse" : "C:\\Straße", DENY);
        EXPECT(lexpath_rules_decide(rules, L("C:\\STRASS~1\\f")).level == DENY);
        EXPECT(lexpath_rules_decide(rules, L("C:\\STRA_E~1\\f")).level == DENY);
        EXPECT(lexpath_rules_decide(rules, L("C:\\STRAUB~1\\f")).level == WRITE);
        lexpath_rules_free(rules);
    }
}

TEST(a_rule_that_could_cover_nothing_is_refused)
{
    rules = lexpath_rules_new(W);
    EXPECT(lexpath_rules_add(rules, L(""), DENY) == LEXPATH_E_EMPTY);
    EXPECT(lexpath_rules_add(rules, L("a\\.."), DENY) == LEXPATH_E_TRAVERSAL);
    EXPECT(lexpath_rules_add(rules, L("a\0"), DENY) == LEXPATH_E_NUL);
    EXPECT(lexpath_rules_add_glob(rules, L(""), L("["), DENY, NULL) == LEXPATH_E_SYNTAX);
    lexpath_rules_free(rules);
}

/* ---- The slow model: every rule is tried on every start of the path ---- */

typedef struct {
    sample text;
    lexpath_glob *glob;
    unsigned level;
} model_rule;

enum { ANYWHERE = 1000 };

/* No names can put a path within a root that is longer than it is. */
static bool may_be_anywhere(lexpath_dialect d, lexpath_str path, lexpath_str root)
{
    sample deeper = {0};
    add_text(&deeper, root);
    add_text(&deeper, S(&"/x/x/x/x/x/x/x/x"[strchr("/\\", root.data[root.size - 1]) != NULL]));
    return lexpath_may_be_within(d, path, view(&deeper));
}

static int count_names(lexpath_dialect d, lexpath_str path)
{
    int count = 0;
    lexpath_parts parts = lexpath_split(d, path);
    for (lexpath_name name; lexpath_next_name(&parts, &name);)
        count++;
    return count;
}

/* A glob counts at the deepest start that it matches, and a literal at the first that it holds. */
static int depth_of(lexpath_dialect d, const model_rule *rule, lexpath_str path, bool is_certain)
{
    if (!is_certain && !rule->glob && may_be_anywhere(d, path, view(&rule->text)))
        return ANYWHERE;
    int depth = -1;
    do {
        if (rule->glob &&
            (is_certain ? lexpath_glob_matches : lexpath_glob_may_match)(rule->glob, path))
            return count_names(d, path);
        if (!rule->glob &&
            !(is_certain ? lexpath_is_within : lexpath_may_be_within)(d, path, view(&rule->text)))
            break;
        depth = rule->glob ? -1 : count_names(d, path);
    } while (lexpath_parent(d, path, &path));
    return depth;
}

static unsigned model_level(lexpath_dialect d, const model_rule *list, size_t count,
                            lexpath_str path)
{
    int deepest = -1;
    unsigned level = 0;
    for (size_t i = 0; i < count && lexpath_is_within(d, path, path); i++) {
        int depth = depth_of(d, &list[i], path, true);
        if (depth > deepest || (depth == deepest && list[i].level < level)) {
            deepest = depth;
            level = list[i].level;
        }
    }
    for (size_t i = 0; i < count; i++)
        if (list[i].level < level && depth_of(d, &list[i], path, false) >= deepest)
            level = list[i].level;
    return level;
}

static sample policy_path(bool is_plain)
{
    static const char *const anchors[] = {"C:\\",       "C:\\",       "C:\\", "C:\\",
                                          "c:/",        "/",          "/",    "\\\\s\\c$\\",
                                          "\\\\s\\h\\", "\\\\?\\C:\\"};
    static const char *const names[] = {"a",        "A",   "é",     ".git",     "Program Files",
                                        "Programs", "nul", "GIT~1", "PROGRA~1", "PR12AB~2",
                                        "~1234567", "a:s", "a ",    "a.",       "A\xFF",
                                        "a\xFF"};
    sample path = {0};
    add_text(&path, S(anchors[roll(is_plain ? 7 : COUNT(anchors))]));
    for (size_t count = roll(4); count > 0; count--) {
        add_text(&path, S(names[roll(is_plain ? 7 : COUNT(names))]));
        add_text(&path, S(count > 1 ? "/" : ""));
    }
    return path;
}

static void add_random_rule(lexpath_dialect d, model_rule *rule, lexpath_str anchor, bool is_plain)
{
    static const char *const patterns[] = {"**/.git", "**/Pro*", "**/a/?", "**/{a,é}/*t"};
    *rule = (model_rule){.level = (unsigned)roll(4)};
    if (roll(6) == 0) {
        lexpath_str pattern = S(PICK(patterns));
        EXPECT_OK(lexpath_glob_new(d, L(""), pattern, &rule->glob, NULL));
        EXPECT_OK(lexpath_rules_add_glob(rules, L(""), pattern, rule->level, NULL));
        return;
    }
    do
        rule->text = policy_path(is_plain);
    while (roll(30) && lexpath_is_absolute(d, view(&rule->text)) != lexpath_is_absolute(d, anchor));
    EXPECT_OK(lexpath_rules_add(rules, view(&rule->text), rule->level));
}

TEST(rules_decide_as_a_list_does)
{
    size_t granted = 0;
    for (int round = 0; round < 600; round++) {
        lexpath_dialect d = round % 2 ? W : ANY_DIALECT;
        model_rule list[12];
        bool is_plain = roll(2);
        rules = lexpath_rules_new(d);
        for (size_t i = 0; i < COUNT(list); i++)
            add_random_rule(d, &list[i], S(d == W || d == WU ? "C:\\" : "/"), is_plain);
        for (int i = 0; i < 60; i++) {
            sample path = policy_path(roll(2));
            note_inputs(d, view(&path), L(""));
            unsigned level = lexpath_rules_decide(rules, view(&path)).level;
            EXPECT(level == model_level(d, list, COUNT(list), view(&path)));
            granted += level > 0;
        }
        for (size_t i = 0; i < COUNT(list); i++)
            lexpath_glob_free(list[i].glob);
        lexpath_rules_free(rules);
    }
    EXPECT(granted > 5000);
}
