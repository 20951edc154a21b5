/* Tells by its first lines what wrote a listing. */
#ifndef CLI_FORMATS_H
#define CLI_FORMATS_H

#include "lines.h"

typedef enum { NOT_YET_KNOWN, PLAIN_LINES, CSV, SUMS, HASHDEEP, COLUMNS } listing_format;

/* Takes the first line that is not blank, and ends the run at a format that is not read. */
listing_format find_format(const line_reader *in, lexpath_str line);

/* What is remembered of the line before. Starts as {0}. */
typedef struct {
    size_t line, count;  /* its number, and that among the lines that are not blank */
    size_t heading_size; /* of the word that it starts with */
} previous_line;

/* Ends the run at a line that shows a plain listing to be something else. */
void refuse_other_formats(const line_reader *in, lexpath_str line, previous_line *previous);

#endif
