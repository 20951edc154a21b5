/* Views of text that may be ill-formed, in UTF-8 or UTF-16, and the characters in them. */
#ifndef LXP_TEXT_H
#define LXP_TEXT_H

#include <lexpath.h>

/* For the few functions that every question runs through: inlined, they lose their UTF-16 half. */
#define LXP_HOT static inline __attribute__((always_inline))
#define LXP_RARELY(condition) __builtin_expect(!!(condition), 0)
#define LXP_COUNT(array) (sizeof(array) / sizeof *(array))

typedef struct {
    const char *data;
    size_t size; /* in units */
    bool wide;   /* the units are uint16_t, not bytes */
} lxp_text;

/* A code point, a lone surrogate, or LXP_BAD_BYTE plus a byte that is part of neither. */
typedef uint32_t lxp_char;
enum { LXP_BAD_BYTE = 0x110000, LXP_MAX_CHAR_SIZE = 4 };

LXP_HOT lxp_text lxp_narrow(lexpath_str text)
{
    return (lxp_text){text.data ? text.data : "", text.size, false};
}

LXP_HOT lxp_text lxp_wide(lexpath_str16 text)
{
    return (lxp_text){text.data ? (const char *)text.data : "", text.size, true};
}

/* Tells the compiler that text is not wide, so that a loop over it does not ask each time. */
LXP_HOT lxp_text lxp_known_narrow(lxp_text text)
{
    return (lxp_text){text.data, text.size, false};
}

/* For text that is not wide. */
LXP_HOT lexpath_str lxp_str(lxp_text text)
{
    return (lexpath_str){text.data, text.size};
}

LXP_HOT unsigned lxp_unit(lxp_text text, size_t at)
{
    return text.wide ? ((const uint16_t *)(const void *)text.data)[at] : (uint8_t)text.data[at];
}

LXP_HOT lxp_text lxp_before(lxp_text text, size_t at)
{
    return (lxp_text){text.data, at, text.wide};
}

LXP_HOT lxp_text lxp_after(lxp_text text, size_t at)
{
    return (lxp_text){text.data + (at << text.wide), text.size - at, text.wide};
}

LXP_HOT unsigned lxp_ascii_lower(unsigned unit)
{
    return unit - 'A' < 26 ? unit + ('a' - 'A') : unit;
}

LXP_HOT bool lxp_is_letter(unsigned unit)
{
    return lxp_ascii_lower(unit) - 'a' < 26;
}

LXP_HOT bool lxp_is_digit(unsigned unit)
{
    return unit - '0' < 10;
}

/* Is the text this lower-case ASCII word, in any case? */
LXP_HOT bool lxp_is_word(lxp_text text, const char *word)
{
    if (text.size != strlen(word))
        return false;
    for (size_t at = 0; at < text.size; at++)
        if (lxp_ascii_lower(lxp_unit(text, at)) != (uint8_t)word[at])
            return false;
    return true;
}

/* The index of the first such unit, or the size. */
static inline size_t lxp_find(lxp_text text, unsigned unit)
{
    if (!text.wide) {
        const char *found = memchr(text.data, (int)unit, text.size);
        return found ? (size_t)(found - text.data) : text.size;
    }
    size_t at = 0;
    while (at < text.size && lxp_unit(text, at) != unit)
        at++;
    return at;
}

static inline bool lxp_is_lead_surrogate(lxp_char c)
{
    return c - 0xD800 < 0x400;
}

static inline bool lxp_is_trail_surrogate(lxp_char c)
{
    return c - 0xDC00 < 0x400;
}

static inline bool lxp_is_well_formed_char(lxp_char c)
{
    return c < 0xD800 || (c > 0xDFFF && c < LXP_BAD_BYTE);
}

static inline size_t lxp_utf16_size(lxp_char c)
{
    return c > 0xFFFF && c < LXP_BAD_BYTE ? 2 : 1;
}

LXP_HOT lxp_char lxp_finish_utf16_char(lxp_text text, size_t *at, lxp_char lead)
{
    if (!lxp_is_lead_surrogate(lead) || *at == text.size ||
        !lxp_is_trail_surrogate(lxp_unit(text, *at)))
        return lead;
    return 0x10000 + ((lead - 0xD800) << 10) + (lxp_unit(text, (*at)++) - 0xDC00);
}

/* Not ICU's decoder, which takes surrogates for errors and drops the bytes that it rejects. */
LXP_HOT lxp_char lxp_finish_utf8_char(lxp_text text, size_t *at, lxp_char lead)
{
    static const lxp_char smallest[] = {0, 0x80, 0x800, 0x10000};
    size_t trail = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
    if (lead < 0xC2 || lead > 0xF4 || trail > text.size - *at)
        return LXP_BAD_BYTE + lead;
    lxp_char c = lead & (0x3FU >> trail);
    for (size_t i = 0; i < trail; i++) {
        unsigned byte = lxp_unit(text, *at + i);
        if ((byte & 0xC0) != 0x80)
            return LXP_BAD_BYTE + lead;
        c = c << 6 | (byte & 0x3F);
    }
    if (c < smallest[trail] || c >= LXP_BAD_BYTE)
        return LXP_BAD_BYTE + lead;
    *at += trail;
    return c;
}

/* Reads the character at *at, which is before the end, and moves past it. */
LXP_HOT lxp_char lxp_next_char(lxp_text text, size_t *at)
{
    lxp_char lead = lxp_unit(text, (*at)++);
    if (lead < 0x80)
        return lead;
    return text.wide ? lxp_finish_utf16_char(text, at, lead) : lxp_finish_utf8_char(text, at, lead);
}

/* Writes the bytes that lxp_next_char reads as `c`, and returns their number. */
LXP_HOT size_t lxp_put_char(char *out, lxp_char c)
{
    if (c < 0x80 || c >= LXP_BAD_BYTE) {
        out[0] = (char)(c & 0xFF);
        return 1;
    }
    if (c < 0x800) {
        out[0] = (char)(0xC0 | c >> 6);
        out[1] = (char)(0x80 | (c & 0x3F));
        return 2;
    }
    size_t size = 0;
    if (c > 0xFFFF) {
        out[size++] = (char)(0xF0 | c >> 18);
        out[size++] = (char)(0x80 | (c >> 12 & 0x3F));
    } else {
        out[size++] = (char)(0xE0 | c >> 12);
    }
    out[size++] = (char)(0x80 | (c >> 6 & 0x3F));
    out[size++] = (char)(0x80 | (c & 0x3F));
    return size;
}

/* Fills an error, if the caller gave one, and returns the status. */
static inline lexpath_status lxp_fail(lexpath_error *error, lexpath_status status, size_t position,
                                      const char *message)
{
    if (error)
        *error = (lexpath_error){message ? message : lexpath_status_message(status), position};
    return status;
}

typedef struct {
    size_t utf16_size; /* a bad byte counts as one unit */
    bool well_formed;
} lxp_measure;

static inline lxp_measure lxp_measure_text(lxp_text text)
{
    lxp_measure measure = {0, true};
    for (size_t at = 0; at < text.size;) {
        lxp_char c = lxp_next_char(text, &at);
        measure.utf16_size += lxp_utf16_size(c);
        measure.well_formed &= lxp_is_well_formed_char(c);
    }
    return measure;
}

#endif
