/* A glob is a literal root and a program for the names below it. Every jump in a program goes
 * forward, and the matcher follows all ways at once, so it never backtracks. */
#ifndef LXP_GLOB_H
#define LXP_GLOB_H

#include "fold/fold.h"

#include <lexpath/glob.h>

enum { LXP_MAX_STEPS = 8192 };

typedef enum {
    /* These take characters within a name. */
    LXP_CHAR,
    LXP_ANY_CHAR,
    LXP_SET,
    LXP_STAR,
    LXP_IF_UNFOLDED, /* jumps if the name at hand is compared byte for byte */
    /* These take nothing. */
    LXP_FORK, /* goes on, and jumps too */
    LXP_JUMP,
    /* These end a name, take whole names, or end the pattern. */
    LXP_END_OF_NAME,
    LXP_NAME,
    LXP_ANY_NAMES, /* jumps to take no more */
    LXP_ACCEPT
} lxp_step_kind;

typedef struct {
    lxp_char first, last;
} lxp_range;

typedef struct {
    lxp_step_kind kind;
    uint32_t target;
    size_t position; /* in the pattern */
    union {
        lxp_char c;
        lxp_name name;
        struct {
            size_t first, count; /* in the glob's ranges */
            bool negated;
        } set;
        bool ends_pattern; /* for LXP_ANY_NAMES */
    };
} lxp_step;

struct lexpath_glob {
    lexpath_dialect dialect;
    bool any_anchor;
    lxp_path root;
    lxp_step *steps;
    size_t step_count;
    lxp_range *ranges;
    /* If the last `**` is followed by a fixed number of names, only a path's last ones matter once
     * it is reached. Otherwise `tail` is the last step. */
    size_t tail, tail_names;
    size_t suffix_size; /* how many ASCII characters, in the steps before the last two, end every
                           match */
    char text[];        /* the pattern, then the base */
};

bool lxp_has_wildcard(lxp_text name);

/* Takes the names that a pattern of this size has left, and makes them the glob's program. */
lexpath_status lxp_compile_names(lexpath_glob *glob, lxp_path *names, size_t size,
                                 lexpath_error *error);

/* Checks a program, and fills in what depends on all of it. */
lexpath_status lxp_review_steps(lexpath_glob *glob, lexpath_error *error);

/* The steps that the matcher has reached. Only the words in use are ever touched. */
typedef struct {
    size_t words;
    uint64_t bits[LXP_MAX_STEPS / 64];
} lxp_states;

static inline void lxp_clear_states(lxp_states *states, size_t words)
{
    states->words = words;
    states->bits[0] = 0;
    for (size_t word = 1; word < words; word++)
        states->bits[word] = 0;
}

/* Returns false if there are none. */
static inline bool lxp_copy_states(lxp_states *to, const lxp_states *from)
{
    uint64_t any = to->bits[0] = from->bits[0];
    to->words = from->words;
    for (size_t word = 1; word < from->words; word++)
        any |= to->bits[word] = from->bits[word];
    return any;
}

static inline void lxp_add_state(lxp_states *states, size_t step)
{
    states->bits[step / 64] |= 1ULL << step % 64;
}

/* The first state from `step` on, or LXP_MAX_STEPS. A loop sees those that it adds as it goes. */
static inline size_t lxp_next_state(const lxp_states *states, size_t step)
{
    for (; step / 64 < states->words; step = (step | 63) + 1) {
        uint64_t later = states->bits[step / 64] >> step % 64;
        if (later)
            return step + (size_t)__builtin_ctzll(later);
    }
    return LXP_MAX_STEPS;
}

#define LXP_EACH_STATE(step, states)                                                               \
    for (size_t step = lxp_next_state(states, 0); (step) < LXP_MAX_STEPS;                          \
         (step) = lxp_next_state(states, (step) + 1))

/* Runs the name's characters from the states in `from`, and adds those after its end to `to`. */
void lxp_match_chars(const lexpath_glob *glob, const lxp_states *from, const lxp_name *name,
                     lxp_certainty certainty, lxp_states *to);

/* The depth of a rule that may be anywhere, and of one that does not cover the path. */
#define LXP_ANY_DEPTH PTRDIFF_MAX
#define LXP_NO_DEPTH (-1)

/* How many names the deepest start of the path has that the glob matches. The path has been split
 * and has no `..` or NUL. */
ptrdiff_t lxp_glob_depth(const lexpath_glob *glob, const lxp_path *path, lxp_certainty certainty);

#endif
