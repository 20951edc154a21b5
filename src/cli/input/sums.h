/* Lists of checksums. Both functions are false for a comment or a header. */
#ifndef CLI_SUMS_H
#define CLI_SUMS_H

#include "columns.h"

/* For sha256sum and its kin. The path may then point into `scratch`. */
bool read_sums_line(lexpath_str line, const line_reader *from, text_buffer *scratch,
                    listed_path *out);

bool read_hashdeep_line(column_list *columns, lexpath_str line, const line_reader *from,
                        listed_path *out);

#endif
