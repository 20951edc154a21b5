/* A system is one row of the table in systems.c. All other code reads the row, and names no system.
 */
#ifndef LXP_SYSTEMS_H
#define LXP_SYSTEMS_H

#include "check/faults.h"

#include <lexpath/check.h>

/* When two names in a folder are one file. */
typedef enum { LXP_AS_ON_WINDOWS, LXP_AS_ON_MACOS, LXP_NEVER } lxp_collision_rule;

typedef enum { LXP_IN_UNITS, LXP_IN_BYTES } lxp_unit;

typedef struct {
    const char *name;
    lxp_collision_rule collides;
    unsigned faults; /* LXP_BIT of each that it minds */
    lxp_unit unit;   /* of the next two */
    size_t max_path;
    size_t root_size; /* of its shortest destination, such as C:\ */
} lxp_system;

/* The row at index i is that of the bit 1 << i. */
enum { LXP_SYSTEM_COUNT = 4 };
extern const lxp_system lxp_systems[LXP_SYSTEM_COUNT];

/* What any of these systems minds. */
unsigned lxp_faults_of(unsigned systems);

static inline size_t lxp_length_in(lxp_unit unit, lexpath_str text)
{
    return unit == LXP_IN_BYTES || lxp_is_ascii(text) ? text.size
                                                      : lxp_measure_text(text).utf16_size;
}

#endif
