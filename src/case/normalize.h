/* Unicode's canonical forms, from a copy of ICU's data that is made once.
 *
 * ICU's own normalizer cannot be kept. A host's u_cleanup() frees it, and if one allocation fails
 * while ICU loads it again, ICU reports that failure for ever after. The copy cannot fail. */
#ifndef LXP_NORMALIZE_H
#define LXP_NORMALIZE_H

#include "text/text.h"

/* No character from here on has a decomposition, a combining class or a case. A test checks it. */
enum { LXP_END_OF_MAPPED_CHARS = 0x30000 };

/* False if ICU cannot load its normalizer. All that follows needs it. */
bool lxp_start_unicode(void);

bool lxp_decomposes(lxp_char c);

/* 0 for a letter, and for a combining mark its place in the canonical order. */
unsigned lxp_combining_class(lxp_char c);

/* Appends a character to `size` others in NFD, so that all stay in NFD. Returns the new size. */
size_t lxp_append_decomposed(lxp_char *chars, size_t size, lxp_char c);

/* Turns NFD into NFC, and returns the new size. */
size_t lxp_compose(lxp_char *chars, size_t size);

#endif
