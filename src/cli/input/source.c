#include "source.h"

#include "../base/host.h"
#include "code_page.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unicode/ucnv_cb.h>
#include <unistd.h>

enum { READ_SIZE = 1 << 16, MAX_MARK_SIZE = 4 };

static void read_bytes(source *in, text_buffer *out)
{
    flush_output(); /* the other end of a pipe may be waiting for it */
    ssize_t size;
    do
        size = read(in->file, reserve(out, READ_SIZE), READ_SIZE);
    while (size < 0 && errno == EINTR);
    if (size < 0)
        die("%s: %s%s", shown_string(in->name), strerror(errno),
            errno == EISDIR ? ". Pipe in a listing of it, as from find" : "");
    out->size += (size_t)size;
    in->has_ended = size == 0;
}

/* To ICU a lone surrogate is an error, but NTFS stores them. Any other error stands, unless
 * Microsoft's table has the byte. */
static void U_CALLCONV keep_what_windows_has(const void *context,
                                             UConverterToUnicodeArgs *arguments, const char *bytes,
                                             int32_t size, UConverterCallbackReason reason,
                                             UErrorCode *error)
{
    if (reason > UCNV_IRREGULAR)
        return;
    const source *in = context;
    UConverterType type = ucnv_getType(arguments->converter);
    int high = type == UCNV_UTF16_LittleEndian;
    UChar unit = size == 1 ? missing_unit(in->code_page, (uint8_t)bytes[0]) : 0;
    if (size == 2 && (high || type == UCNV_UTF16_BigEndian))
        unit = (UChar)((uint8_t)bytes[high] << 8 | (uint8_t)bytes[!high]);
    if (!unit)
        return;
    *error = U_ZERO_ERROR;
    ucnv_cbToUWriteUChars(arguments, &unit, 1, 0, error);
}

static UConverter *open_converter(source *in, const char *encoding)
{
    UErrorCode error = U_ZERO_ERROR;
    in->code_page = code_page_number(encoding);
    UConverter *converter = ucnv_open(nearest_table(encoding), &error);
    ucnv_setToUCallBack(converter, keep_what_windows_has, in, NULL, NULL, &error);
    if (U_FAILURE(error))
        die("unknown encoding '%s'. Common ones are utf-8, utf-16le, cp437, cp850, windows-1252",
            shown_string(encoding));
    return converter;
}

/* ICU also knows marks that are plain ASCII, such as UTF-7's, which could as well be a path. */
static const char *read_mark(source *in)
{
    while (!in->has_ended && in->raw.size < MAX_MARK_SIZE &&
           (in->raw.size == 0 || (uint8_t)(in->raw.data[0] - 1) >= 0xEE))
        read_bytes(in, &in->raw);
    UErrorCode error = U_ZERO_ERROR;
    const char *mark =
        ucnv_detectUnicodeSignature(in->raw.data, (int32_t)in->raw.size, NULL, &error);
    return mark && starts_with(lexpath_cstr(mark), "UTF-") && strcmp(mark, "UTF-7") != 0 &&
                   strcmp(mark, "UTF-EBCDIC") != 0
               ? mark
               : NULL;
}

void open_source(source *in, const char *name, const char *encoding, bool is_literal)
{
    static bool standard_is_taken;
    static bool standard_is_closed;
    bool is_standard = strcmp(name, "-") == 0;
    if (is_standard && standard_is_taken)
        die("standard input can be read only once: name a file for one of the two");
    standard_is_taken |= is_standard;
    *in = (source){.name = is_standard ? "standard input" : name};
    in->file = is_standard ? STDIN_FILENO : open_to_read(name);
    if (in->file < 0)
        die("%s: %s", shown_string(name), strerror(errno));
    /* A file takes the number of a standard input that is closed. */
    standard_is_closed |=
        is_standard ? fstat(STDIN_FILENO, &(struct stat){0}) != 0 : in->file == STDIN_FILENO;
    if (is_standard && standard_is_closed)
        die("standard input is closed: name a file, or pipe a listing in");
    in->is_terminal = isatty(in->file);
    in->converter = encoding ? open_converter(in, encoding) : NULL;
    const char *mark = read_mark(in);
    if (mark && is_literal && !encoding && strcmp(mark, "UTF-8") != 0)
        die("%s starts with the mark of %s, whose NULs end no path. Leave out -z or --format nul, or name the --encoding",
            shown_string(in->name), mark);
    if (mark && (encoding || !is_literal)) {
        ucnv_close(in->converter);
        in->converter = open_converter(in, mark);
    }
    UConverterType type = in->converter ? ucnv_getType(in->converter) : UCNV_UTF8;
    if ((type == UCNV_UTF16 || type == UCNV_UTF32) && in->raw.size)
        die("%s has no byte-order mark: name the order, as in --encoding utf-16le",
            shown_string(in->name));
    if (type == UCNV_UTF8) {
        ucnv_close(in->converter);
        in->converter = NULL;
    }
}

static void decode(source *in, text_buffer *out)
{
    UChar units[READ_SIZE / 8];
    const char *bytes = in->raw.data;
    UErrorCode error;
    do {
        UChar *end = units;
        if (in->held)
            *end++ = in->held;
        error = U_ZERO_ERROR;
        ucnv_toUnicode(in->converter, &end, units + COUNT(units), &bytes,
                       in->raw.data + in->raw.size, NULL, (UBool)in->has_ended, &error);
        correct_units(in->code_page, units, (size_t)(end - units));
        bool goes_on = !in->has_ended || error == U_BUFFER_OVERFLOW_ERROR;
        in->held = goes_on && end > units && U16_IS_LEAD(end[-1]) ? *--end : 0;
        must(lexpath_from_utf16((lexpath_str16){units, (size_t)(end - units)}, &in->decoded));
        append(out, lexpath_buf_str(&in->decoded));
    } while (error == U_BUFFER_OVERFLOW_ERROR);
    in->is_garbled = U_FAILURE(error);
}

bool read_source(source *in, text_buffer *out)
{
    if (in->is_garbled || (in->has_ended && in->raw.size == 0))
        return false;
    if (in->raw.size == 0)
        read_bytes(in, in->converter ? &in->raw : out);
    if (in->converter)
        decode(in, out);
    else
        append(out, text_of(&in->raw));
    in->raw.size = 0;
    return true;
}

void close_source(source *in)
{
    if (in->file != STDIN_FILENO)
        close(in->file);
    ucnv_close(in->converter);
    free(in->raw.data);
    lexpath_buf_free(&in->decoded);
}
