/* Case folding: it turns a name into the bytes that a rule for names compares. */
#ifndef LXP_FOLD_H
#define LXP_FOLD_H

#include "case/ntfs.h"
#include "case/unicode.h"
#include "split/hazards.h"
#include "text/builder.h"

/* Every entry point checks this first, so nothing behind it has to allow for ICU failing. */
LXP_HOT lexpath_status lxp_prepare(lexpath_dialect dialect)
{
    if (!lxp_is_dialect(dialect))
        return LEXPATH_E_DIALECT;
    bool is_ready = lxp_certain_rule(dialect) != LXP_UNICODE_CASE || lxp_start_unicode();
    return is_ready ? LEXPATH_OK : LEXPATH_E_MEMORY;
}

/* The rule by which this name is compared. A name below a WSL share keeps its bytes, and so does an
 * *opaque* one, which is ill-formed or too long for the rule. */
lxp_name_rule lxp_rule_for_name(lexpath_dialect dialect, const lxp_name *name);

typedef struct {
    lexpath_str rest;
    lxp_name_rule rule;
    size_t ready;   /* the size of a piece that a kernel has already folded, or 0 */
    unsigned marks; /* part of the name's identity, after its bytes */
    char piece[LXP_MAX_FOLDED_SIZE];
} lxp_folding;

void lxp_start_folding(lxp_folding *folding, lexpath_dialect dialect, const lxp_name *name);

/* The next bytes, good until the next call, or none at the end. */
lexpath_str lxp_next_piece(lxp_folding *folding);

/* Appends all the pieces of a name, and returns its marks. */
unsigned lxp_append_folded(lxp_builder *out, lexpath_dialect dialect, const lxp_name *name);

/* Orders two names by their folded bytes, then by their marks. */
int lxp_order_names(lexpath_dialect dialect, const lxp_name *a, const lxp_name *b);

/* The same for bare text. */
int lxp_order_texts(lexpath_dialect dialect, lexpath_str a, lexpath_str b);

/* The same for any two names that lxp_order_names gives 0 for. */
uint64_t lxp_hash_name(lexpath_dialect dialect, const lxp_name *name, uint64_t seed);

/* ---- For the kernels ---- */

/* Folds by the rule, as far as a kernel can, and writes a key's separator. */
LXP_HOT const lxp_scan_config *lxp_folding_config(bool windows, lxp_name_rule rule)
{
    static const lxp_scan_config configs[2][2] = {
        {{'/', 0, LXP_KEY_SEPARATOR, false, NULL}, {'/', 0, LXP_KEY_SEPARATOR, true, NULL}},
        {{'\\', ':', LXP_KEY_SEPARATOR, false, NULL}, {'\\', ':', LXP_KEY_SEPARATOR, true, NULL}},
    };
    return windows && rule == LXP_WINDOWS_CASE ? &lxp_ntfs_config
                                               : &configs[windows][rule != LXP_EXACT_BYTES];
}

LXP_HOT const lxp_scan_config *lxp_config_for(lexpath_dialect dialect, const lxp_path *path)
{
    return lxp_folding_config(lxp_is_windows(dialect), LXP_RARELY(path->in_wsl)
                                                           ? LXP_EXACT_BYTES
                                                           : lxp_certain_rule(dialect));
}

_Static_assert((int)LXP_MAX_RUN <= LXP_MAX_FOLDED_UNITS, "a run must never hold an overlong name");

#endif
