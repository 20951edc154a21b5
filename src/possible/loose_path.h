/* A whole path in loose form, for the indexes of rules to search.
 *
 * Most paths are *ordinary*: they have no hazard, alias, stream or short name. One ordinary path
 * may be within another, on its volume, exactly when its loose form starts with the other's.
 * Whatever is equal to an ordinary path, or to a start of one, is ordinary. */
#ifndef LXP_LOOSE_PATH_H
#define LXP_LOOSE_PATH_H

#include "possible/place.h"

enum { LXP_MAX_LOOSE_PATH = 2048, LXP_LOOSE_PADDING = 8 };

/* The text has LXP_KEY_SEPARATOR before and after each name, and padding at both ends that may be
 * read. A name that Windows would cut is there twice, cut and whole. */
typedef struct {
    bool is_complete; /* or it was too long, or a name holds the separator's byte */
    bool is_ordinary;
    bool is_exact; /* for an ordinary path: what matches it by loose form, certainly does */
    bool may_have_short_name;
    size_t count;
    uint16_t starts[LXP_MAX_LOOSE_PATH + 1 + 8]; /* of each name, and of where one more would be */
    lxp_builder text;
} lxp_loose_path;

LXP_HOT lexpath_str lxp_loose_name_at(const lxp_loose_path *path, size_t index)
{
    size_t start = path->starts[index];
    return (lexpath_str){path->text.on_stack + start, path->starts[index + 1] - start - 1};
}

/* Takes a path just split. */
void lxp_write_loose_path(lexpath_dialect dialect, const lxp_path *path, lxp_loose_path *out);

/* The same for one of a path's places, which is never taken to be ordinary. */
void lxp_write_loose_place(lexpath_dialect dialect, const lxp_place *place, lxp_loose_path *out);

bool lxp_is_ordinary_name(lexpath_dialect dialect, const lxp_name *name);

#endif
