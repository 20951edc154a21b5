/* UTF-16 to UTF-8, with lone surrogates kept. */
#ifndef LXP_UTF16_H
#define LXP_UTF16_H

#include "kernel/kernel.h"
#include "text/builder.h"

enum { LXP_MAX_BYTES_PER_UNIT = 3 };

/* Needs LXP_MAX_BYTES_PER_UNIT bytes for each unit and LXP_WRITE_SLACK more. Returns the size. */
size_t lxp_write_utf8(lexpath_str16 text, char *out);

void lxp_append_utf16(lxp_builder *builder, lexpath_str16 text);

#endif
