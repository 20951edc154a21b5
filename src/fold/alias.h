/* The shape of the 8.3 names that Windows generates: PROGRA~1, GI7EBA~1, SECRET~1.TXT. The hashes
 * in them vary between versions, so any four hex digits will do. */
#ifndef LXP_ALIAS_H
#define LXP_ALIAS_H

#include "text/text.h"

enum { LXP_ALIAS_STEM_SIZE = 6, LXP_ALIAS_EXTENSION_SIZE = 3, LXP_ALIAS_KEPT_BEFORE_HASH = 2 };

/* Both strings are in lower case. */
typedef struct {
    char stem[LXP_ALIAS_STEM_SIZE + 1]; /* what comes before the `~` */
    char extension[LXP_ALIAS_EXTENSION_SIZE + 1];
    size_t room; /* the most that the number leaves for the stem */
} lxp_alias;

/* False if the name does not have the shape. */
bool lxp_read_alias(lxp_text name, lxp_alias *alias);

bool lxp_is_alias_of(const lxp_alias *alias, lxp_text long_name);

/* Writes what every alias of a name starts with, given the room, and returns its size. */
size_t lxp_alias_start(lxp_text long_name, char out[LXP_ALIAS_KEPT_BEFORE_HASH + 1]);

/* What a character of a long name becomes in its alias, or 0 if it is left out. */
char lxp_alias_char(lxp_char c);

/* How many of the stem's characters must come from the long name, the rest being a possible hash.
 */
size_t lxp_alias_certain_size(const lxp_alias *alias);

#endif
