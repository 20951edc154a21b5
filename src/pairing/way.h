/* A path's *way* is the names that a pairing goes by: those below the base. Where there is no base,
 * an anchor such as `C:\` is a first name, which starts with a slash and so equals no real one. */
#ifndef LXP_WAY_H
#define LXP_WAY_H

#include "case/fold.h"
#include "text/builder.h"

#include <lexpath/rules.h>

typedef struct {
    lexpath_dialect dialect;
    lexpath_str base; /* or empty */
    size_t base_count;
} lxp_origin;

typedef struct {
    lxp_path path;
    size_t anchor_size; /* until it has been taken */
    char anchor[2 + LXP_MAX_CHAR_SIZE];
} lxp_way;

/* LEXPATH_E_ANCHOR or LEXPATH_E_TRAVERSAL for a path that is not below the base. */
lexpath_status lxp_check_way(const lxp_origin *origin, lexpath_str path);

/* The rest take a path that has passed. A name has no marks: `aux.c` is the file that was listed.
 */
void lxp_start_way(lxp_way *way, const lxp_origin *origin, lexpath_str path);
bool lxp_next_on_way(lxp_way *way, lxp_name *name);

/* Appends the names with slashes between them, folded by a dialect. */
void lxp_write_way(const lxp_origin *origin, lexpath_str path, lexpath_dialect folded_by,
                   bool keeps_exact_names, lxp_builder *out);

/* The start of the path's text that ends with so many names of its way. */
lexpath_str lxp_cut_way(const lxp_origin *origin, lexpath_str path, size_t count);

/* `dialect` is that of the rules. */
lexpath_status lxp_is_excluded(const lexpath_rules *rules, lexpath_dialect dialect,
                               const lxp_origin *origin, lexpath_str path, bool *is_excluded);

#endif
