/* What can be wrong with one name, whatever its folder. systems.c says which system minds what. */
#ifndef LXP_FAULTS_H
#define LXP_FAULTS_H

#include "text/text.h"

/* In the order that they are reported. */
typedef enum {
    LXP_DEVICE_NAME,
    LXP_NUL,
    LXP_FORBIDDEN, /* by Windows */
    LXP_TRAILING_DOT_OR_SPACE,
    LXP_ILL_FORMED,
    LXP_CONTROL, /* below U+0020 */
    LXP_INVISIBLE,
    LXP_UNASSIGNED,
    LXP_TOO_MANY_MARKS,
    LXP_LEADING_SPACE,
    LXP_SYNC_NAME, /* as a whole */
    LXP_SYNC_WORD, /* within the name */
    LXP_TOO_MANY_UNITS,
    LXP_TOO_MANY_BYTES,
    LXP_FAULT_COUNT
} lxp_fault;

#define LXP_BIT(fault) (1U << (fault))

/* APFS keeps a letter and its marks in a buffer of 32 (kNCFStreamSafeBufMax, in xnu). */
enum { LXP_MAX_NAME_SIZE = 255, LXP_MAX_MARKS = 31 };

typedef struct {
    unsigned found;             /* LXP_BIT of each */
    size_t at[LXP_FAULT_COUNT]; /* for each that lies in one character, the first such */
    size_t most_marks;
} lxp_faults;

/* Finds those among the `wanted` bits. It needs lxp_start_unicode. */
void lxp_find_faults(lexpath_str name, unsigned wanted, lxp_faults *faults);

#endif
