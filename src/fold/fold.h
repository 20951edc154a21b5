/* The one folder of names: it turns a name into the bytes that a dialect compares. */
#ifndef LXP_FOLD_H
#define LXP_FOLD_H

#include "fold/unicode.h"
#include "split/skip.h"

LXP_HOT bool lxp_is_unicode(lexpath_dialect dialect)
{
    return dialect == LEXPATH_MACOS || dialect == LEXPATH_WINDOWS_UNICODE;
}

/* Every entry point checks this first, so nothing behind it has to allow for ICU failing. */
LXP_HOT lexpath_status lxp_prepare(lexpath_dialect dialect)
{
    if (dialect == LEXPATH_POSIX || dialect == LEXPATH_WINDOWS)
        return LEXPATH_OK;
    if (!lxp_is_dialect(dialect))
        return LEXPATH_E_DIALECT;
    return lxp_start_unicode() ? LEXPATH_OK : LEXPATH_E_MEMORY;
}

typedef enum {
    LXP_CERTAINLY, /* names are the same only if the dialect says so */
    LXP_POSSIBLY   /* streams and trailing dots are cut, and opaque and WSL names fold too */
} lxp_certainty;

typedef enum { LXP_KEEP, LXP_FOLD_NTFS, LXP_FOLD_UNICODE, LXP_FOLD_AND_COMPOSE } lxp_method;

typedef struct {
    lxp_text rest;
    lxp_method method;
    size_t ready;   /* the size of a piece that a kernel has already folded, or 0 */
    unsigned marks; /* part of the name's identity, after its bytes */
    char piece[LXP_MAX_FOLDED_SIZE];
} lxp_folding;

void lxp_start_folding(lxp_folding *folding, lexpath_dialect dialect, const lxp_name *name,
                       lxp_certainty certainty);

/* For text that is not a whole name. The Unicode methods take at most LXP_MAX_FOLDED_UNITS. */
static inline void lxp_start_folding_by(lxp_folding *folding, lxp_method method, lxp_text text)
{
    folding->rest = text;
    folding->method = method;
    folding->ready = folding->marks = 0;
}

/* The next bytes, good until the next call, or none at the end. */
lexpath_str lxp_next_piece(lxp_folding *folding);

/* Orders two names by their folded bytes, then by their marks. */
int lxp_order_names(lexpath_dialect dialect, const lxp_name *a, const lxp_name *b,
                    lxp_certainty certainty);

/* The same for any two names that lxp_order_names gives 0 for. */
uint64_t lxp_hash_name(lexpath_dialect dialect, const lxp_name *name, lxp_certainty certainty,
                       uint64_t seed);

/* A Windows name less its stream and its trailing dots and spaces. */
lxp_text lxp_file_part(lxp_text name);

/* What a name starts with however it is folded, or 0 if that is not plain to see. */
LXP_HOT unsigned lxp_initial_of(lexpath_dialect dialect, lxp_text name)
{
    unsigned first = name.size && name.size <= LXP_MAX_FOLDED_UNITS ? lxp_unit(name, 0) : 0;
    if (first >= 0x80)
        return lxp_is_unicode(dialect) ? 0 : 0x80;
    bool may_be_cut = first == '.' || first == ' ' || first == ':';
    if (may_be_cut && name.size > 1 && lxp_is_letter(lxp_unit(name, 1)))
        may_be_cut = first == ':';
    return may_be_cut ? 0 : lxp_ascii_lower(first);
}

/* A quick no for most pairs of names, short names aside. */
LXP_HOT bool lxp_initials_differ(lexpath_dialect dialect, const lxp_name *a, const lxp_name *b)
{
    unsigned ours = lxp_initial_of(dialect, a->text);
    unsigned theirs = lxp_initial_of(dialect, b->text);
    return ours != theirs && ours && theirs;
}

bool lxp_is_short_name_of_either(const lxp_name *a, const lxp_name *b);

/* Are these one file? They possibly are, too, if one is the other's short name. */
bool lxp_names_match(lexpath_dialect dialect, const lxp_name *a, const lxp_name *b,
                     lxp_certainty certainty);

/* ---- For the kernels ---- */

enum { LXP_KEY_SEPARATOR = 1 };

/* Indexed by dialect. They write a key's separator. */
extern lxp_byte_rules lxp_dialect_rules[4];
extern const lxp_byte_rules lxp_wsl_rules;

LXP_HOT const lxp_byte_rules *lxp_rules_for(lexpath_dialect dialect, const lxp_path *path)
{
    return LXP_RARELY(path->exact) ? &lxp_wsl_rules : &lxp_dialect_rules[dialect];
}

_Static_assert((int)LXP_MAX_RUN <= LXP_MAX_FOLDED_UNITS, "a run must never hold an overlong name");

/* Builds the table on the first call, and from then on the kernels have it too. */
const lxp_case_table *lxp_ntfs_table(void);

#endif
