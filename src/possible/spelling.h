/* The way back from the loose form: which single characters may some letters have been? `ss` may
 * have been ß, `k` the Kelvin sign, and `e` with U+0301 é or É. */
#ifndef LXP_SPELLING_H
#define LXP_SPELLING_H

#include "possible/loose.h"

enum { LXP_MAX_LETTERS_IN_CHAR = 4 };

/* The loose form of what may be one character, with zeros after it. */
typedef struct {
    lxp_char chars[LXP_MAX_LETTERS_IN_CHAR];
} lxp_char_form;

lxp_char_form lxp_form_of_char(lxp_name_rule rule, lxp_char c);
lxp_char_form lxp_form_of_letters(const lxp_letters *letters, size_t at, size_t count);

/* Gives each non-ASCII character that has this form and is not the form itself, and then 0.
 * `previous` starts as 0. */
lxp_char lxp_next_spelling(lxp_name_rule rule, lxp_char_form form, lxp_char previous);

/* May so many letters have been one character? One letter always may. */
bool lxp_may_be_one_char(const lxp_letters *letters, size_t at, size_t count);

/* May this letter have been part of the same character as the one before? */
bool lxp_may_continue_char(const lxp_letters *letters, size_t at);

/* May it have been, in an equal name, part of a character that is not ASCII? */
bool lxp_may_be_non_ascii(const lxp_letters *letters, size_t at);

#endif
