/* `cpN` means Microsoft's table. For ICU it often means IBM's, in which cp949 has ₩ for `\`. */
#ifndef CLI_CODE_PAGE_H
#define CLI_CODE_PAGE_H

#include <stddef.h>
#include <unicode/utypes.h>

/* N for `cpN` or `windows-N`, or else 0. */
unsigned code_page_number(const char *encoding);

/* The name of ICU's nearest table. */
const char *nearest_table(const char *encoding);

/* Turns what that table gave into what Microsoft's gives. */
void correct_units(unsigned code_page, UChar *units, size_t count);

/* For a byte that ICU's table lacks, or 0. */
UChar missing_unit(unsigned code_page, uint8_t byte);

#endif
