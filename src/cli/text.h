/* Growing text, and the quoting that keeps a name one harmless line. */
#ifndef CLI_TEXT_H
#define CLI_TEXT_H

#include "cli.h"

#include <stdio.h>

#ifdef __MINGW_PRINTF_FORMAT
#define PRINTF_LIKE(index) __attribute__((format(__MINGW_PRINTF_FORMAT, index, (index) + 1)))
#else
#define PRINTF_LIKE(index) __attribute__((format(printf, index, (index) + 1)))
#endif

/* Always followed by a NUL, once anything has been appended. */
typedef struct {
    char *data;
    size_t size, capacity;
} text_buffer;

static inline lexpath_str text_of(const text_buffer *buffer)
{
    return lexpath_bytes(buffer->data, buffer->size);
}

/* Makes room for so many more bytes and a NUL, and returns where they go. */
char *reserve(text_buffer *buffer, size_t size);

static inline void append(text_buffer *buffer, lexpath_str text)
{
    bool has_room = buffer->capacity - buffer->size > text.size;
    char *room = has_room ? buffer->data + buffer->size : reserve(buffer, text.size);
    if (text.size)
        memcpy(room, text.data, text.size);
    room[text.size] = '\0';
    buffer->size += text.size;
}

void append_format(text_buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
void append_hex(text_buffer *buffer, lexpath_str bytes);

/* A list of texts in one buffer. Reading moves *at to the next. */
void append_sized(text_buffer *list, lexpath_str text);
lexpath_str read_sized(const text_buffer *list, size_t *at);

/* The code point at *at, or a negative number for one byte that is not UTF-8. */
int32_t next_code_point(lexpath_str text, size_t *at);

/* Does it hold a control character, a direction override or a byte that is not UTF-8? */
bool is_unsafe_to_show(lexpath_str text);

/* Writes it in Git's quotes, with all of those escaped. */
void append_quoted(text_buffer *buffer, lexpath_str text);

bool is_in_quotes(lexpath_str text);

typedef enum { NOT_QUOTED, UNQUOTED, AMBIGUOUS_QUOTES } unquoting;

/* Takes off Explorer's quotes or Git's, and any blanks around them.
 * The text may then point into `scratch`. */
unquoting unquote(lexpath_str *text, text_buffer *scratch);

#endif
