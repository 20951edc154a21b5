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

/* A quick no for most anchors. Then only its names can give a path other whereabouts, or another
 * place than the share of its drive. */
LXP_HOT bool lxp_may_have_alias(lexpath_dialect dialect, const lxp_path *path)
{
    return path->windows ? path->anchor >= LEXPATH_ANCHOR_UNC || path->drive.size > 1
                         : lxp_possible_rule(dialect) == LXP_UNICODE_CASE && lxp_is_absolute(path);
}

/* Both take a path just split. A root needs fewer places, since the path has all of its own. */
void lxp_find_places(lexpath_dialect dialect, const lxp_path *path, lxp_places *places);
void lxp_find_root_places(lexpath_dialect dialect, const lxp_path *root, lxp_places *places);

/* Such a name may lead anywhere, as one with a NUL may. */
bool lxp_is_stream_of_dots(lexpath_dialect dialect, lexpath_str name);

/* `srv` for the server `srv@SSL@443`. */
lexpath_str lxp_webdav_host(lexpath_str server);
bool lxp_is_webdav_root(lexpath_dialect dialect, lexpath_str share);

bool lxp_take_place_name(lexpath_dialect dialect, lxp_place *place, lxp_loose_name *name);

/* The same for places that may be on the same drive or device, or have the same other anchor. */
uint64_t lxp_volume_of(lexpath_dialect dialect, const lxp_place *place);
uint64_t lxp_volume_of_path(lexpath_dialect dialect, const lxp_path *path);

/* May the path be anywhere in the root, whatever their names? */
bool lxp_may_be_anywhere(lexpath_dialect dialect, const lxp_places *path,
                         lxp_whereabouts root_whereabouts, uint64_t root_volume);

/* The volume of a relative path, and that of \\any-server. */
enum { LXP_NO_VOLUME = LEXPATH_ANCHOR_RELATIVE, LXP_ANY_SERVER = LEXPATH_ANCHOR_DEVICE + 1 };

/* A rule has to be of some use, so one that is not absolute is not simply anywhere. For each place
 * of a path, this gives the volumes of the rules whose names are to be tried there. */
typedef struct {
    uint64_t volume;
    bool at_any_depth; /* the rule's first name may be any of the place's, and not just its first */
    lxp_place place;
} lxp_meeting;

enum { LXP_MAX_MEETINGS = 4 };
size_t lxp_meetings_at(lexpath_dialect dialect, const lxp_place *place,
                       lxp_meeting meetings[LXP_MAX_MEETINGS]);

#endif
