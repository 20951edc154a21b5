/* A policy: rules that each give a level to a path or glob, and to all that lies below.
 *
 * Levels are your own numbers. A lower one is stricter, and 0 is the strictest. The deepest rule
 * that certainly covers a path wins, and the stricter one on a tie. A stricter rule that only may
 * cover the path wins too, unless a deeper rule certainly does.
 *
 * Any number of threads may decide while none is adding. The conventions of <lexpath.h> apply, and
 * a call that fails leaves the rules as they were. */
#ifndef LEXPATH_RULES_H
#define LEXPATH_RULES_H

#include <lexpath.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct lexpath_rules lexpath_rules;

/* It and its text live as long as the rules do. The text has a NUL after it. */
typedef struct {
    size_t index;     /* how many rules were added before it */
    lexpath_str text; /* the path or pattern */
    unsigned level;
} lexpath_rule;

typedef struct {
    unsigned level;
    /* The deciding rule. It is NULL, and the level is 0, if the path has `..` or a NUL, or if no
     * rule certainly covers it and no rule of level 0 may. */
    const lexpath_rule *rule;
    bool is_certain; /* the rule certainly covers the path */
} lexpath_decision;

/* NULL if memory runs out or the dialect is unknown. */
lexpath_rules *lexpath_rules_new(lexpath_dialect dialect);

/* NULL is allowed. */
void lexpath_rules_free(lexpath_rules *rules);

/* Adds a path taken literally, and copies it. It is refused with LEXPATH_E_EMPTY, LEXPATH_E_NUL,
 * LEXPATH_E_TRAVERSAL or, from 4 GiB, LEXPATH_E_LIMIT. */
lexpath_status lexpath_rules_add(lexpath_rules *rules, lexpath_str path, unsigned level);

/* Adds a glob, with the arguments and errors of lexpath_glob_new. Its depth is that of the deepest
 * name it matches in the path at hand, not counting a ** at its end. */
lexpath_status lexpath_rules_add_glob(lexpath_rules *rules, lexpath_str base, lexpath_str pattern,
                                      unsigned level, lexpath_error *error);

/* Does not allocate. Each glob adds to its time; the number of literal rules does not. */
lexpath_decision lexpath_rules_decide(const lexpath_rules *rules, lexpath_str path);

#ifdef __cplusplus
}
#endif

#endif
