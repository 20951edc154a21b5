/* What a path could be on some machine, for the questions that deny. */
#ifndef LXP_POSSIBLE_H
#define LXP_POSSIBLE_H

#include "fold/fold.h"

/* A path with no `..` and no NUL, seen as the volume that it may be on and its names there. */
typedef struct {
    lxp_path path; /* an administrative share has become its drive */
    enum {
        LXP_SETTLED,      /* other anchors are other places */
        LXP_WHOLE_SERVER, /* has no share, so it may hold any drive */
        LXP_UNSETTLED,    /* not absolute, or on a device that may be any volume */
        LXP_UNKNOWN       /* may be anywhere, even when compared with its like */
    } kind;
} lxp_place;

lxp_place lxp_place_of(const lxp_path *path);

/* Full case folding can make two shares equal when only one looks like a drive's, as with ß$ and
 * ss$. Their places then differ, so the certain question has to be asked as well. */
static inline bool lxp_equal_shares_may_part(lexpath_dialect dialect)
{
    return dialect == LEXPATH_WINDOWS_UNICODE;
}

typedef enum { LXP_APART, LXP_NAMES_DECIDE, LXP_ANYWHERE } lxp_overlap;

/* Whether a path may be within a root, as far as their anchors tell. */
lxp_overlap lxp_overlap_of(lexpath_dialect dialect, const lxp_place *path, const lxp_place *root);

/* Could any path's overlap with one of these differ from its overlap with the other? */
bool lxp_places_differ(lexpath_dialect dialect, const lxp_place *a, const lxp_place *b);

/* A quick test that most paths pass. Between two that do, names may match only if they are equal.
 */
bool lxp_has_only_plain_names(lexpath_dialect dialect, const lxp_path *path);

/* Takes all of the root's names, and as many of the path's. True if each pair may match. */
bool lxp_take_possible_root(lexpath_dialect dialect, lxp_path *path, lxp_path *root);

#endif
