/* Writes out a pattern's braces, as a shell does: `{a,b}/x.{c,h}` has four *alternatives*. Each is
 * then a pattern like any other, so no rule for names or places has to know of braces.
 *
 * A folder may really be called `{a,b}`, so a name with braces also has its *own text* for a
 * choice.
 */
#ifndef LXP_BRACES_H
#define LXP_BRACES_H

#include "split/names.h"

#define LXP_ODD_END_MESSAGE                                                                        \
    "Windows would trim the dot, space or colon that ends this name: take it off"

typedef struct {
    lexpath_str text;
    const uint32_t *origins; /* where in the pattern each byte, and the end, came from */
    const bool *is_own_text; /* for each byte: its name is not written out, and is all literal */
} lxp_alternative;

/* Its text is good until it returns. Any status but LEXPATH_OK stops the expansion. */
typedef lexpath_status lxp_alternative_visitor(const lxp_alternative *alternative, void *context);

lexpath_status lxp_expand_braces(bool windows, lexpath_str pattern, lxp_alternative_visitor *visit,
                                 void *context, lexpath_error *error);

/* The size of the set that the text starts with, up to its `]`, or 0 if its name ends first. */
size_t lxp_set_size(bool windows, lexpath_str text);

/* Under POSIX syntax, a backslash before one of these makes it text. Any other is itself. */
static inline bool lxp_is_escape(bool windows, lexpath_str text, size_t at, const char *escapable)
{
    return !windows && text.data[at] == '\\' && at + 1 < text.size && text.data[at + 1] &&
           strchr(escapable, text.data[at + 1]);
}

#endif
