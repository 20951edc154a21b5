/* The quoting that keeps a name one harmless line. */
#ifndef CLI_QUOTING_H
#define CLI_QUOTING_H

#include "text.h"

/* Does it hold a control character, a direction override or a byte that is not UTF-8? */
bool is_unsafe_to_show(lexpath_str text);

/* Writes it in Git's quotes, with all of those escaped. */
void append_quoted(text_buffer *buffer, lexpath_str text);

bool is_in_quotes(lexpath_str text);

typedef enum { POSIX_SYNTAX, WINDOWS_SYNTAX, UNSTATED_SYNTAX } quoting_syntax;
typedef enum { NOT_QUOTED, UNQUOTED, AMBIGUOUS_QUOTES } unquoting;

/* Takes off Explorer's quotes or Git's, and any blanks around them.
 * The text may then point into `scratch`. */
unquoting unquote(lexpath_str *text, quoting_syntax syntax, text_buffer *scratch);

/* The mark that comes before a Windows path, or 0. */
unsigned direction_mark_before(lexpath_str text);
#define DIRECTION_MARK_ADVICE                                                                      \
    "an invisible direction mark, U+%04X, comes before the path, as when it is copied from a "     \
    "Security tab. Delete it"

/* Text made safe for a message. It lasts for three more calls. */
const char *shown(lexpath_str text);
const char *shown_string(const char *text);

#endif
