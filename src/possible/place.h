/* Where a path may be on some machine. All questions that deny come here for it.
 *
 * A path has one *place* for each way that every such system can spell it. So \\srv\c$\a is also at
 * C:\a, and a Mac's /tmp/a at /private/tmp/a. */
#ifndef LXP_PLACE_H
#define LXP_PLACE_H

#include "possible/name.h"

/* An anchor, perhaps a lead name, and then the names that `path` has left. */
typedef struct {
    lxp_path path;
    lexpath_str lead;
    bool has_lead;
    bool lead_is_added; /* the path does not have it, so it is not there to be searched for */
    bool on_any_server; /* the anchor is \\any-server, and the share comes next */
    bool may_be_shared; /* any of its names may be below a share */
    size_t depth;       /* how many names of the path as written come before the next */
    size_t lead_depth;  /* the same, once the lead is taken */
} lxp_place;

typedef enum {
    LXP_FIXED,    /* on another volume, it is elsewhere */
    LXP_FLOATING, /* it is not absolute, or is on a device that may be any volume */
    LXP_ANYWHERE, /* even beside its like: \\srv\ADMIN$ */
    LXP_CLIMBING, /* anywhere, by way of `..` */
    LXP_NAMELESS  /* anywhere, and under names that it does not show */
} lxp_whereabouts;

enum { LXP_MAX_PLACES = 5 };

/* It points into itself, and so cannot be copied. */
typedef struct {
    lxp_whereabouts whereabouts;
    size_t count;
    size_t plainest;              /* the one with the fewest aliases in it */
    lxp_place at[LXP_MAX_PLACES]; /* the first is the path as written */
    char share[LXP_MAX_CHAR_SIZE + 1];
} lxp_places;

/* Both take a path just split. A root needs fewer places, since the path has all of its own. */
void lxp_find_places(lexpath_dialect dialect, const lxp_path *path, lxp_places *places);
void lxp_find_root_places(lexpath_dialect dialect, const lxp_path *root, lxp_places *places);

/* `srv` for the server `srv@SSL@443`. */
lexpath_str lxp_webdav_host(lexpath_str server);
bool lxp_is_webdav_root(lexpath_dialect dialect, lexpath_str share);

bool lxp_take_place_name(lexpath_dialect dialect, lxp_place *place, lxp_loose_name *name);

/* The same for places that may be on the same drive or device, or have the same other anchor. */
uint64_t lxp_volume_of(lexpath_dialect dialect, const lxp_place *place);

/* May the path be anywhere in the root, whatever their names? */
bool lxp_may_be_anywhere(lexpath_dialect dialect, const lxp_places *path,
                         lxp_whereabouts root_whereabouts, const lxp_place *root);

/* If the place may start with the root's anchor and names, this takes them and returns true. */
bool lxp_take_possible_root(lexpath_dialect dialect, lxp_place *place, lxp_place root);

/* A quick test that most paths pass: it has ordinary names, and no alias. One such path may be
 * within another on the same volume only if it certainly is. */
bool lxp_is_ordinary(lexpath_dialect dialect, const lxp_places *places);

#endif
