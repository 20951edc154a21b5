#include "text.h"

#include <stdarg.h>
#include <stdlib.h>
#include <unicode/utf8.h>

char *reserve(text_buffer *buffer, size_t size)
{
    if (buffer->capacity - buffer->size <= size) {
        buffer->capacity = 2 * (buffer->size + size + 1);
        buffer->data = need(realloc(buffer->data, buffer->capacity));
    }
    return buffer->data + buffer->size;
}

void append_format(text_buffer *buffer, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, values);
    va_end(values);
    va_start(values, format);
    vsnprintf(reserve(buffer, size), size + 1, format, values);
    va_end(values);
    buffer->size += size;
}

void append_hex(text_buffer *buffer, lexpath_str bytes)
{
    char *room = reserve(buffer, 2 * bytes.size);
    for (size_t at = 0; at < bytes.size; at++) {
        *room++ = "0123456789abcdef"[(uint8_t)bytes.data[at] >> 4];
        *room++ = "0123456789abcdef"[bytes.data[at] & 15];
    }
    *room = '\0';
    buffer->size += 2 * bytes.size;
}

void append_sized(text_buffer *list, lexpath_str text)
{
    uint32_t size = (uint32_t)text.size; /* a listing's lines are limited */
    append(list, lexpath_bytes((const char *)&size, sizeof size));
    append(list, text);
}

lexpath_str read_sized(const text_buffer *list, size_t *at)
{
    uint32_t size;
    memcpy(&size, list->data + *at, sizeof size);
    *at += sizeof size + size;
    return lexpath_bytes(list->data + *at - size, size);
}

int32_t next_code_point(lexpath_str text, size_t *at)
{
    const uint8_t *bytes = (const uint8_t *)text.data + *at;
    int32_t available =
        text.size - *at < U8_MAX_LENGTH ? (int32_t)(text.size - *at) : U8_MAX_LENGTH;
    int32_t size = 0;
    UChar32 c;
    U8_NEXT(bytes, size, available, c);
    *at += c < 0 ? 1 : (size_t)size;
    return c;
}
