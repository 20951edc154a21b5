/* The case rule of the Unicode dialects, and the character properties that the library asks of ICU.
 * Once lxp_start_unicode has succeeded, none of it allocates or fails. */
#ifndef LXP_UNICODE_H
#define LXP_UNICODE_H

#include "case/normalize.h"

enum {
    /* Four times what a file system stores. Ordering a run of combining marks is quadratic. */
    LXP_MAX_FOLDED_UNITS = 1024,
    /* The most that one unit becomes is a Hangul syllable's three letters of three bytes, and each
     * is written as 16. */
    LXP_MAX_FOLDED_SIZE = 9 * LXP_MAX_FOLDED_UNITS + 16
};

/* A unit takes one to three bytes. */
static inline bool lxp_is_overlong(lexpath_str name)
{
    return name.size > LXP_MAX_FOLDED_UNITS &&
           (name.size / 3 > LXP_MAX_FOLDED_UNITS ||
            lxp_measure_text(name).utf16_size > LXP_MAX_FOLDED_UNITS);
}

/* Writes NFD(fold(NFD(x))) of text that is not overlong, and returns the size. What is ill-formed
 * is copied. */
size_t lxp_fold_unicode(lexpath_str text, char out[LXP_MAX_FOLDED_SIZE]);

/* The same, but recomposed, so that an accented letter is one character. */
size_t lxp_fold_and_compose(lexpath_str text, char out[LXP_MAX_FOLDED_SIZE]);

/* Unicode's simple case folding, which gives one character for one. */
lxp_char lxp_fold_simply(lxp_char c);

bool lxp_has_case(lxp_char c);

/* Is it drawn as nothing? */
bool lxp_is_ignorable(lxp_char c);

/* Is it that, or a control character? */
bool lxp_is_invisible(lxp_char c);

/* False for a noncharacter too. */
bool lxp_is_assigned(lxp_char c);

/* Is it a joiner or variation selector, which shapes the character beside it? */
bool lxp_is_shaping(lxp_char c);

/* Is a name that is not overlong in NFC or, if not `composed`, in NFD? */
bool lxp_is_normalized(lexpath_str name, bool composed);

/* Do these names, which are not overlong, differ at most in normalization? */
bool lxp_same_but_for_normalization(lexpath_str a, lexpath_str b);

#endif
