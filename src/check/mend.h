/* Makes new names from one name, whatever its folder holds. */
#ifndef LXP_MEND_H
#define LXP_MEND_H

#include "check/systems.h"

/* No name of 255 units has more than 765 bytes, and mending adds at most a few. */
typedef struct {
    size_t size;
    char data[4 * LXP_MAX_NAME_SIZE];
} lxp_new_name;

static inline lexpath_str lxp_view_of(const lxp_new_name *name)
{
    return (lexpath_str){name->data, name->size};
}

/* `.txt` or `.tar.gz`, or the empty text at the name's end. */
lexpath_str lxp_extension_of(lexpath_str name);

/* Takes out the faults among these bits, but for those of length. */
void lxp_mend_name(lexpath_str name, unsigned faults, lxp_new_name *out);

/* Starts as {0}, and opens ICU's break iterator when it is first needed. */
typedef struct {
    struct UBreakIterator *characters;
    bool failed; /* memory ran out */
} lxp_cutter;

/* Writes as much of a mended name as the limits allow, by lxp_unit, with `-2` before its extension
 * for a number of 2. A number of 1 adds nothing. False if even that and the extension do not fit.
 */
bool lxp_fit_name(lxp_cutter *cutter, lexpath_str name, const size_t limits[2], size_t number,
                  lxp_new_name *out);

void lxp_close_cutter(lxp_cutter *cutter);

#endif
