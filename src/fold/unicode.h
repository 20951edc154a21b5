/* What the library asks of ICU, beside the NTFS table. None of it allocates once started. */
#ifndef LXP_UNICODE_H
#define LXP_UNICODE_H

#include "text/text.h"

enum {
    /* Four times what a file system stores. ICU is quadratic in a run of combining marks. */
    LXP_MAX_FOLDED_UNITS = 1024,
    /* The most that one unit becomes is a Hangul syllable's three letters of three bytes. */
    LXP_MAX_FOLDED_SIZE = 9 * LXP_MAX_FOLDED_UNITS
};

/* False if ICU cannot load its normalizer. The next two need it. */
bool lxp_start_unicode(void);

/* Writes NFD(fold(NFD(x))) for each well-formed stretch of at most LXP_MAX_FOLDED_UNITS in all,
 * and copies what lies between. Returns the size. */
size_t lxp_fold_unicode(lxp_text text, char out[LXP_MAX_FOLDED_SIZE]);

/* The same, but recomposed, so that an accented letter is one character. */
size_t lxp_fold_and_compose(lxp_text text, char out[LXP_MAX_FOLDED_SIZE]);

/* The simple upper case of a character, or the character. */
lxp_char lxp_upper_case(lxp_char c);

/* Is it a control character, or one that is drawn as nothing? */
bool lxp_is_invisible(lxp_char c);

/* Is it a joiner or variation selector, which shapes the character before it? */
bool lxp_is_shaping(lxp_char c);

/* Do these well-formed names differ at most in normalization? */
bool lxp_same_but_for_normalization(lxp_text a, lxp_text b);

#endif
