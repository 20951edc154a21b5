/* A file's text as UTF-8, a stretch at a time. */
#ifndef CLI_SOURCE_H
#define CLI_SOURCE_H

#include "../base/options.h"

#include <unicode/ucnv.h>

typedef struct {
    const char *name;
    int file;
    bool is_terminal, has_ended;
    UConverter *converter; /* NULL for UTF-8, whose bytes pass as they are */
    unsigned code_page;    /* or 0 */
    bool is_garbled;       /* what follows the text read so far is not in the encoding */
    text_buffer raw;
    UChar held; /* a lead surrogate whose trail may be in the next stretch, or 0 */
    lexpath_buf decoded;
} source;

/* "-" is standard input. A byte-order mark wins over `encoding`, which may be NULL, unless
 * that is so and the file is to be taken literally. The source must not move until it is closed. */
void open_source(source *in, const char *name, const char *encoding, bool is_literal);

/* Appends more text, or returns false if there is none that can be read. */
bool read_source(source *in, text_buffer *out);

void close_source(source *in);

#endif
