/* A listing's lines, whatever their format. */
#ifndef CLI_LINES_H
#define CLI_LINES_H

#include "source.h"

enum { MAX_LINE_SIZE = 1 << 20 };

typedef struct {
    source source;
    text_buffer text;
    size_t start; /* of the next line in `text` */
    size_t line;
    bool ends_in_nul; /* each line does */
    bool is_windows;  /* the syntax that it may have */
    bool shows_progress;
    bool is_clean; /* the lines at hand are UTF-8 with no NUL, so none needs a look for that */
} line_reader;

/* Gives a line without its end. It lasts until the next call. */
bool next_line(line_reader *in, lexpath_str *line);

/* The same, but only from what has been read already. */
bool next_line_at_hand(line_reader *in, lexpath_str *line);

/* Less byte-order marks and the CR of CRLF. */
lexpath_str without_line_marks(lexpath_str line);

/* Ends the run at a NUL or a lone carriage return. */
void refuse_control(const line_reader *in, lexpath_str line);

/* "FILE: line N: " for a message, or nothing for NULL. It lasts until the next call. */
const char *place_in(const line_reader *from);

#endif
