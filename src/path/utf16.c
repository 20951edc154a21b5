#include "path/utf16.h"

#include <stdlib.h>

enum { SCALAR_STRETCH = 12 };

size_t lxp_write_utf8(lexpath_str16 text, char *out)
{
    size_t size = 0;
    for (size_t at = 0; at < text.size;) {
        lxp_narrowed done = lxp_cpu->narrow(text.data + at, text.size - at, out + size);
        at += done.units;
        size += done.bytes;
        /* A short run of ASCII is not worth a call, so the kernel is left alone for a while. */
        for (size_t end = text.size - at < SCALAR_STRETCH ? text.size : at + SCALAR_STRETCH;
             at < end;)
            size += lxp_put_char(out + size, lxp_next_char(lxp_wide(text), &at));
    }
    return size;
}

void lxp_append_utf16(lxp_builder *builder, lexpath_str16 text)
{
    const size_t most = (LXP_MAX_ROOM - LXP_WRITE_SLACK) / LXP_MAX_BYTES_PER_UNIT;
    for (size_t at = 0; at < text.size;) {
        lexpath_str16 piece = {text.data + at, text.size - at};
        if (piece.size > most)
            piece.size = most - lxp_is_lead_surrogate(piece.data[most - 1]);
        char *room = lxp_room(builder, LXP_MAX_ROOM);
        builder->size += lxp_write_utf8(piece, room);
        at += piece.size;
    }
}

lexpath_status lexpath_from_utf16(lexpath_str16 text, lexpath_buf *out)
{
    lxp_builder builder;
    lxp_start(&builder);
    lxp_append_utf16(&builder, text);
    return lxp_finish(&builder, out);
}

bool lexpath_is_utf8(lexpath_str text)
{
    lxp_text bytes = lxp_narrow(text);
    return lxp_cpu->is_utf8(bytes.data, bytes.size) || lxp_measure_text(bytes).well_formed;
}

/* Two surrogates in a row would come back as one character, so they are refused too. */
static bool round_trips(lxp_text text)
{
    lxp_char previous = 0;
    for (size_t at = 0; at < text.size;) {
        lxp_char c = lxp_next_char(text, &at);
        if (c >= LXP_BAD_BYTE || (lxp_is_lead_surrogate(previous) && lxp_is_trail_surrogate(c)))
            return false;
        previous = c;
    }
    return true;
}

lexpath_status lexpath_to_utf16(lexpath_str text, lexpath_buf16 *out)
{
    lxp_text narrow = lxp_narrow(text);
    if (!round_trips(narrow))
        return LEXPATH_E_ENCODING;
    size_t capacity = lxp_measure_text(narrow).utf16_size + 1;
    uint16_t *units = calloc(capacity, sizeof *units);
    if (!units)
        return LEXPATH_E_MEMORY;
    size_t size = 0;
    for (size_t at = 0; at < text.size;) {
        lxp_char c = lxp_next_char(narrow, &at);
        if (c > 0xFFFF) {
            units[size++] = (uint16_t)(0xD800 + ((c - 0x10000) >> 10));
            c = 0xDC00 + (c & 0x3FF);
        }
        units[size++] = (uint16_t)c;
    }
    free(out->data);
    *out = (lexpath_buf16){units, size, capacity};
    return LEXPATH_OK;
}

void lexpath_buf16_free(lexpath_buf16 *buf)
{
    if (!buf)
        return;
    free(buf->data);
    *buf = (lexpath_buf16){0};
}
