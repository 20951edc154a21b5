/* Rules against slow models, which try every rule on every start of the path with public calls. */
#include "support/test.h"

#include <lexpath/glob.h>
#include <lexpath/rules.h>

enum { RULE_COUNT = 10, NOWHERE = -1, ANYWHERE = 1000 };

typedef struct {
    sample text;
    lexpath_glob *glob;
    lexpath_glob *at_any_depth; /* of a relative rule with names: the same after `**` */
    int literal_names;
    unsigned level;
} model_rule;

typedef struct {
    int certain, possible;
} depths;

static int count_names(lexpath_dialect d, lexpath_str path)
{
    int count = 0;
    lexpath_parts parts = lexpath_split(d, path);
    for (lexpath_name name; lexpath_next_name(&parts, &name);)
        count++;
    return count;
}

static int deepest_match(lexpath_dialect d, const lexpath_glob *glob, lexpath_str path,
                         bool is_certain)
{
    do
        if ((is_certain ? lexpath_glob_matches : lexpath_glob_may_match)(glob, path))
            return count_names(d, path);
    while (lexpath_parent(d, path, &path));
    return NOWHERE;
}

static bool has_leading_stars(const model_rule *rule)
{
    return rule->text.data[0] == '*' && rule->text.data[1] == '*';
}

static depths depths_of(lexpath_dialect d, const model_rule *rule, lexpath_str path)
{
    depths found = {deepest_match(d, rule->glob, path, true),
                    deepest_match(d, rule->glob, path, false)};
    if (has_leading_stars(rule) ||
        lexpath_is_absolute(d, path) == lexpath_is_absolute(d, view(&rule->text)))
        return found;
    found.possible =
        rule->at_any_depth ? deepest_match(d, rule->at_any_depth, path, false) : ANYWHERE;
    return found;
}

static bool overrides(lexpath_dialect d, const model_rule *looser, depths ours,
                      const model_rule *stricter, depths theirs)
{
    return looser->level > stricter->level && ours.certain > theirs.possible &&
           looser->literal_names >= theirs.possible &&
           !(has_leading_stars(looser) && lexpath_is_absolute(d, view(&stricter->text)));
}

static unsigned level_by_overriding(lexpath_dialect d, const model_rule *list, const depths *found)
{
    unsigned level = UINT32_MAX;
    bool has_certain = false;
    for (size_t i = 0; i < RULE_COUNT; i++) {
        bool stands = found[i].possible != NOWHERE;
        for (size_t j = 0; j < RULE_COUNT; j++)
            stands = stands && !overrides(d, &list[j], found[j], &list[i], found[i]);
        level = stands && list[i].level < level ? list[i].level : level;
        has_certain |= found[i].certain != NOWHERE;
    }
    return has_certain ? level : 0;
}

/* The rule of release 0.1.0: the deepest certain rule wins, or a stricter one that may be as deep.
 */
static unsigned level_by_depth(const model_rule *list, const depths *found)
{
    int deepest = NOWHERE;
    for (size_t i = 0; i < RULE_COUNT; i++)
        deepest = found[i].certain > deepest ? found[i].certain : deepest;
    unsigned level = deepest == NOWHERE ? 0 : UINT32_MAX;
    for (size_t i = 0; i < RULE_COUNT; i++)
        level = found[i].possible >= deepest && list[i].level < level ? list[i].level : level;
    return level;
}

/* ---- Random policies ---- */

typedef struct {
    lexpath_dialect dialect;
    bool is_odd, has_globs, mixes_anchors, is_relative;
} policy_kind;

static void add_anchor(sample *path, const policy_kind *kind, bool is_relative)
{
    static const char *const windows[] = {
        "C:\\", "c:/", "C:\\", "\\\\?\\C:\\", "\\\\s\\h\\", "\\\\s\\c$\\", "\\\\s@80\\h\\"};
    static const char *const posix[] = {"/", "/", "/", "/", "/tmp/", "/private/tmp/", "/"};
    size_t pick = roll(kind->is_odd ? COUNT(windows) : 3);
    add_text(path, S(is_relative                                 ? "./"
                     : lexpath_has_windows_syntax(kind->dialect) ? windows[pick]
                                                                 : posix[pick]));
}

static void add_names(sample *path, const policy_kind *kind, size_t count)
{
    static const char *const names[] = {"a",
                                        "a",
                                        "A",
                                        "b.c",
                                        "é",
                                        ".git",
                                        "Program Files",
                                        "Programs",
                                        "ss",
                                        "[ab]",
                                        "nul",
                                        "GIT~1",
                                        "PROGRA~1",
                                        "PR12AB~2",
                                        "~1234567",
                                        "a:s",
                                        "a ",
                                        "ς",
                                        "σ",
                                        "ß",
                                        "A\xFF",
                                        "a\xFF",
                                        "e\xCC\x81",
                                        "B~1.C",
                                        "\xE2\x84\xAA",
                                        "k"};
    for (; count > 0; count--) {
        add_text(path, S(names[roll(kind->is_odd && roll(2) ? COUNT(names) : 9)]));
        add_text(path, S(count > 1 ? "/" : ""));
    }
}

static lexpath_glob *new_glob(lexpath_dialect d, const char *start, lexpath_str text)
{
    sample pattern = {0};
    add_text(&pattern, S(start));
    add_text(&pattern, text);
    lexpath_glob *glob = NULL;
    EXPECT_OK(lexpath_glob_new(d, L(""), view(&pattern), &glob, NULL));
    return glob;
}

/* Returns true for a glob. */
static bool make_rule(const policy_kind *kind, model_rule *rule)
{
    static const char *const wildcards[] = {"*",     "*.c",   "Pro*", "?",      "*/a",  "**/.git",
                                            "**/*s", "*gra*", "[ab]", "**/a/?", "*/é*", "**/*"};
    lexpath_dialect d = kind->dialect;
    *rule = (model_rule){.level = (unsigned)roll(4)};
    bool is_glob = kind->has_globs && roll(2);
    bool is_relative = kind->mixes_anchors && roll(4) == 0 ? !kind->is_relative : kind->is_relative;
    if (is_glob && roll(3) == 0) {
        add_text(&rule->text, L("**/"));
    } else {
        do {
            rule->text.size = 0;
            add_anchor(&rule->text, kind, is_relative);
            add_names(&rule->text, kind, roll(3));
        } while (memchr(rule->text.data, '[', rule->text.size));
        rule->literal_names = count_names(d, view(&rule->text));
        add_text(&rule->text,
                 S(is_glob && !strchr("/\\", rule->text.data[rule->text.size - 1]) ? "/" : ""));
    }
    add_text(&rule->text, S(is_glob ? PICK(wildcards) : ""));
    rule->glob = new_glob(d, "", view(&rule->text));
    if (is_relative && rule->text.size > 2)
        rule->at_any_depth = new_glob(d, "**/", view(&rule->text));
    return is_glob;
}

static void add_rule(lexpath_rules *rules, const model_rule *rule, bool is_glob)
{
    EXPECT_OK(is_glob ? lexpath_rules_add_glob(rules, L(""), view(&rule->text), rule->level, NULL)
                      : lexpath_rules_add(rules, view(&rule->text), rule->level));
}

typedef struct {
    size_t granted, tightened, literal;
} tally;

static void try_path(const policy_kind *kind, const model_rule *list, lexpath_rules *const *both,
                     tally *count)
{
    lexpath_dialect d = kind->dialect;
    sample path = {0};
    add_anchor(&path, kind, kind->is_relative);
    add_names(&path, kind, roll(5));
    note_inputs(d, view(&path), L(""));
    depths found[RULE_COUNT];
    for (size_t i = 0; i < RULE_COUNT; i++)
        found[i] = depths_of(d, &list[i], view(&path));
    unsigned level = lexpath_rules_decide(both[0], view(&path)).level;
    EXPECT(lexpath_rules_decide(both[1], view(&path)).level == level);
    if (lexpath_hazard(d, view(&path))) {
        EXPECT(level == 0);
        return;
    }
    EXPECT(level == level_by_overriding(d, list, found));
    count->granted += level > 0;
    if (kind->mixes_anchors)
        return;
    EXPECT(kind->has_globs ? level <= level_by_depth(list, found)
                           : level == level_by_depth(list, found));
    count->tightened += level < level_by_depth(list, found);
    count->literal += !kind->has_globs && level > 0;
}

/* It also holds that their order never matters, that literal rules of one kind of anchor decide by
 * depth, and that no decision is looser than by depth. */
TEST(rules_decide_as_a_list_does)
{
    tally count = {0};
    for (int round = 0; round < 2000; round++) {
        policy_kind kind = {round % 2 ? W : ANY_DIALECT, roll(2), roll(3), roll(3) == 0,
                            roll(3) == 0};
        model_rule list[RULE_COUNT];
        bool is_glob[RULE_COUNT];
        lexpath_rules *both[] = {lexpath_rules_new(kind.dialect), lexpath_rules_new(kind.dialect)};
        for (size_t i = 0; i < RULE_COUNT; i++)
            is_glob[i] = make_rule(&kind, &list[i]);
        for (size_t i = 0; i < RULE_COUNT; i++) {
            add_rule(both[0], &list[i], is_glob[i]);
            add_rule(both[1], &list[RULE_COUNT - 1 - i], is_glob[RULE_COUNT - 1 - i]);
        }
        for (int i = 0; i < 30; i++)
            try_path(&kind, list, both, &count);
        for (size_t i = 0; i < RULE_COUNT; i++) {
            lexpath_glob_free(list[i].glob);
            lexpath_glob_free(list[i].at_any_depth);
        }
        lexpath_rules_free(both[0]);
        lexpath_rules_free(both[1]);
    }
    EXPECT(count.granted > 10000 && count.tightened > 500 && count.literal > 2000);
}

/* A pattern made of a path by putting wildcards in it, against a path like that one. */
TEST(the_index_finds_each_glob_that_may_match)
{
    static const char *const wildcards[] = {"*", "?", "[!q]", "/**/"};
    size_t matches = 0;
    for (int i = 0; i < 40000; i++) {
        lexpath_dialect d = ANY_DIALECT;
        sample source = random_path();
        sample path = related_path(&source);
        sample pattern = {3, "**/"};
        for (size_t at = roll(source.size + 1); at < source.size; at++)
            add_text(&pattern, roll(6) ? lexpath_bytes(source.data + at, 1) : S(PICK(wildcards)));
        lexpath_glob *glob = NULL;
        if (lexpath_hazard(d, view(&path)) ||
            lexpath_glob_new(d, L(""), view(&pattern), &glob, NULL))
            continue;
        lexpath_rules *rules = lexpath_rules_new(d);
        EXPECT_OK(lexpath_rules_add_glob(rules, L(""), view(&pattern), 0, NULL));
        lexpath_decision decision = lexpath_rules_decide(rules, view(&path));
        note_inputs(d, view(&pattern), view(&path));
        EXPECT(decision.rule || deepest_match(d, glob, view(&path), false) == NOWHERE);
        EXPECT(decision.is_certain || deepest_match(d, glob, view(&path), true) == NOWHERE);
        matches += decision.rule != NULL;
        lexpath_rules_free(rules);
        lexpath_glob_free(glob);
    }
    EXPECT(matches > 5000);
}
