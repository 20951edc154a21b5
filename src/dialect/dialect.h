/* A dialect is one row of the table below. All other code reads the row, and names no dialect. */
#ifndef LXP_DIALECT_H
#define LXP_DIALECT_H

#include "text/text.h"

typedef enum {
    LXP_EXACT_BYTES,
    LXP_WINDOWS_CASE, /* case pairs of single characters: Ä is ä, but ß is not ss */
    LXP_UNICODE_CASE  /* full case folding and normalization, as on a Mac */
} lxp_name_rule;

typedef struct {
    const char *name;
    bool windows;           /* the syntax */
    lxp_name_rule certain;  /* when two names are equal: see case/fold.h */
    lxp_name_rule possible; /* when they may match: see possible/name.h */
    uint8_t key_tag;        /* stored in keys: the first dialect that has the same equality */
} lxp_dialect_row;

/* In the header, so that code inlined for one dialect has the row as constants. */
static const lxp_dialect_row lxp_dialects[] = {
    [LEXPATH_POSIX] = {"posix", false, LXP_EXACT_BYTES, LXP_EXACT_BYTES, 0},
    [LEXPATH_WINDOWS] = {"windows", true, LXP_WINDOWS_CASE, LXP_WINDOWS_CASE, 1},
    [LEXPATH_MACOS] = {"macos", false, LXP_UNICODE_CASE, LXP_UNICODE_CASE, 2},
    [LEXPATH_WINDOWS_UNICODE] = {"windows-unicode", true, LXP_UNICODE_CASE, LXP_UNICODE_CASE, 3},
    [LEXPATH_DARWIN] = {"darwin", false, LXP_EXACT_BYTES, LXP_UNICODE_CASE, 0},
};

LXP_HOT bool lxp_is_dialect(lexpath_dialect dialect)
{
    return (size_t)dialect < LXP_COUNT(lxp_dialects);
}

/* These three need a dialect that is known. */
LXP_HOT bool lxp_is_windows(lexpath_dialect dialect)
{
    return lxp_dialects[dialect].windows;
}

LXP_HOT lxp_name_rule lxp_certain_rule(lexpath_dialect dialect)
{
    return lxp_dialects[dialect].certain;
}

LXP_HOT lxp_name_rule lxp_possible_rule(lexpath_dialect dialect)
{
    return lxp_dialects[dialect].possible;
}

#endif
