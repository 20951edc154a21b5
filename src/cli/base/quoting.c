#include "quoting.h"

#include <unicode/uchar.h>

static bool is_unsafe(UChar32 c)
{
    return c < ' ' ||
           (c > '~' && (U_GET_GC_MASK(c) & (U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK) ||
                        u_hasBinaryProperty(c, UCHAR_BIDI_CONTROL)));
}

bool is_unsafe_to_show(lexpath_str text)
{
    for (size_t at = 0; at < text.size;)
        if (is_unsafe(next_code_point(text, &at)))
            return true;
    return false;
}

static const char escaped[] = "\a\b\t\n\v\f\r\"\\";
static const char escape_letters[] = "abtnvfr\"\\";

/* What starts like \\ or C:\ in quotes is taken for Explorer's, so such a start goes in octal. */
static bool would_start_like_windows(lexpath_str text, size_t at)
{
    if (at == 0)
        return text.data[0] == '\\';
    return at == 1 && text.size > 2 && is_letter(text.data[0]) && text.data[1] == ':' &&
           !lexpath_looks_like_windows(text);
}

static void append_escape(text_buffer *buffer, char byte, bool in_octal)
{
    const char *known = byte && !in_octal ? strchr(escaped, byte) : NULL;
    if (known)
        append_format(buffer, "\\%c", escape_letters[known - escaped]);
    else
        append_format(buffer, "\\%03o", (uint8_t)byte);
}

void append_quoted(text_buffer *buffer, lexpath_str text)
{
    append(buffer, LEXPATH_LIT("\""));
    for (size_t at = 0, next = 0; at < text.size; at = next) {
        UChar32 c = next_code_point(text, &next);
        bool in_octal = would_start_like_windows(text, at);
        if (!in_octal && !is_unsafe(c) && c != '"' && c != '\\')
            append(buffer, lexpath_bytes(text.data + at, next - at));
        else
            for (size_t byte = at; byte < next; byte++)
                append_escape(buffer, text.data[byte], in_octal);
    }
    append(buffer, LEXPATH_LIT("\""));
}

/* The value of three octal digits that Git or we could have written, or -1. */
static int read_octal(lexpath_str text, size_t offset)
{
    if (text.size < 3 || (unsigned)(text.data[0] - '0') > 3 || (unsigned)(text.data[1] - '0') > 7 ||
        (unsigned)(text.data[2] - '0') > 7)
        return -1;
    int byte = (text.data[0] - '0') * 64 + (text.data[1] - '0') * 8 + (text.data[2] - '0');
    return byte < ' ' || byte > '~' || (offset < 2 && byte == "\\:"[offset]) ? byte : -1;
}

/* False if Git cannot have written it. `is_sure` is set by what no Windows path would hold. */
static bool read_escapes(lexpath_str text, text_buffer *out, bool *is_sure)
{
    out->size = 0;
    for (size_t at = 0; at < text.size; at++) {
        char byte = text.data[at];
        if (byte == '"' || (byte == '\\' && ++at == text.size))
            return false;
        if (byte == '\\') {
            const char *letter = text.data[at] ? strchr(escape_letters, text.data[at]) : NULL;
            int octal = read_octal(after(text, at), out->size);
            if (!letter && octal < 0)
                return false;
            byte = (char)(letter ? escaped[letter - escape_letters] : octal);
            at += letter ? 0 : 2;
            *is_sure |= (uint8_t)byte >= ' ' && byte != 0x7F;
        }
        *is_sure |= byte == '/';
        append(out, lexpath_bytes(&byte, 1));
    }
    return true;
}

bool is_in_quotes(lexpath_str text)
{
    text = without_blanks(text);
    return text.size >= 2 && text.data[0] == '"' && text.data[text.size - 1] == '"';
}

unquoting unquote(lexpath_str *text, quoting_syntax syntax, text_buffer *scratch)
{
    if (!is_in_quotes(*text))
        return NOT_QUOTED;
    lexpath_str quoted = without_blanks(*text);
    lexpath_str inside = lexpath_bytes(quoted.data + 1, quoted.size - 2);
    /* Git would have doubled the backslash of an absolute Windows path. */
    bool is_explorer = syntax != POSIX_SYNTAX && lexpath_looks_like_windows(inside) &&
                       !starts_with(after(inside, 2), "\\\\") &&
                       !starts_with(after(inside, 2), "/");
    bool is_sure = syntax != WINDOWS_SYNTAX;
    if (!is_explorer && memchr(inside.data, '\\', inside.size) &&
        read_escapes(inside, scratch, &is_sure)) {
        *text = is_sure ? text_of(scratch) : *text;
        return is_sure ? UNQUOTED : AMBIGUOUS_QUOTES;
    }
    if (memchr(inside.data, '"', inside.size))
        return NOT_QUOTED;
    *text = inside;
    return UNQUOTED;
}

unsigned direction_mark_before(lexpath_str text)
{
    UChar32 mark = 0;
    while (text.size && (uint8_t)text.data[0] >= 0x80) {
        size_t size = 0;
        UChar32 c = next_code_point(text, &size);
        if (!u_hasBinaryProperty(c, UCHAR_BIDI_CONTROL))
            break;
        mark = mark ? mark : c;
        text = after(text, size);
    }
    return mark && lexpath_looks_like_windows(after(text, starts_with(text, "\""))) ? (unsigned)mark
                                                                                    : 0;
}

const char *shown(lexpath_str text)
{
    static _Thread_local text_buffer buffers[4];
    static _Thread_local size_t turn;
    text_buffer *buffer = &buffers[turn++ % COUNT(buffers)];
    buffer->size = 0;
    if (is_unsafe_to_show(text))
        append_quoted(buffer, text);
    else
        append(buffer, text);
    return buffer->data;
}

const char *shown_string(const char *text)
{
    return shown(lexpath_cstr(text));
}
