/* A *pattern* is one alternative of a glob: a literal root, and a step for each name below it. */
#ifndef LXP_PATTERN_H
#define LXP_PATTERN_H

#include "glob/wildcard.h"
#include "possible/place.h"
#include "text/arena.h"

enum { LXP_MAX_STEPS = 8192 };

typedef struct {
    enum { LXP_NAME, LXP_WILDCARD, LXP_ANY_NAMES } kind;
    lxp_name name;
    lxp_loose_name loose_name;
    lxp_wildcard wildcard;
} lxp_step;

typedef struct lxp_pattern {
    struct lxp_pattern *next; /* of the same glob */
    lexpath_dialect dialect;
    bool any_anchor; /* it starts with `**`, and has no root */
    bool is_alias;   /* it is another spelling of the pattern before, and so only *may* match */
    lxp_whereabouts whereabouts;
    lxp_place root;
    size_t root_depth;
    size_t step_count;
    lxp_step *steps;
} lxp_pattern;

/* Sets *first to a glob's patterns, which live in the arena. It fails as lexpath_glob_new does, and
 * may then have taken from the arena. */
lexpath_status lxp_compile_glob(lexpath_dialect dialect, lexpath_str base, lexpath_str glob,
                                lxp_arena *arena, lxp_pattern **first, lexpath_error *error);

/* The depth of a pattern that may be anywhere, and of one that does not match. */
#define LXP_ANY_DEPTH PTRDIFF_MAX
#define LXP_NO_DEPTH (-1)

/* Must all of the path match, or will any start of it do, as for a rule? */
typedef enum { LXP_WHOLE_PATH, LXP_ANY_START } lxp_extent;

/* How many names the longest start of the path has that the pattern matches. The first needs a path
 * just split, and does not look for hazards in it. */
ptrdiff_t lxp_certain_depth(const lxp_pattern *pattern, const lxp_path *path, lxp_extent extent);
ptrdiff_t lxp_possible_depth(const lxp_pattern *pattern, const lxp_places *path, lxp_extent extent);

#endif
