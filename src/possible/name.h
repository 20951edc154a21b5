/* What a name may be. Two names may match if they have the same loose form (loose.h), or if one may
 * be the other's short name (short_name.h). All questions that deny come here for it. */
#ifndef LXP_POSSIBLE_NAME_H
#define LXP_POSSIBLE_NAME_H

#include "possible/short_name.h"

/* A name, with what makes it quick to tell from another. */
typedef struct {
    lexpath_str text;
    uint64_t hash;   /* of its loose form, or 0 until that is needed */
    uint8_t initial; /* of its loose form, or 0 if that is not plain to see */
    bool may_be_short;
    bool exact, below_share; /* as in lxp_name */
} lxp_loose_name;

lxp_loose_name lxp_classify_name(lexpath_dialect dialect, const lxp_name *name);

/* A name with no `~` or stream can match this one only if it starts so. It needs an `initial`. */
lxp_initials lxp_initials_that_may_match(lexpath_dialect dialect, const lxp_loose_name *name);

/* Never 0. Once this has been called, lxp_names_may_match does not write to the name. */
uint64_t lxp_hash_of(lexpath_dialect dialect, lxp_loose_name *name);

/* A hash that collides says yes, which is the safe side. */
bool lxp_names_may_match(lexpath_dialect dialect, lxp_loose_name *a, lxp_loose_name *b);

#endif
