#include "listing.h"

#include <stdlib.h>
#include <unicode/uchar.h>

enum { MAX_LINE_SIZE = 1 << 20, HEADER_LINES = 8 };

const char *place_in(const listing *from)
{
    static text_buffer place;
    if (!from)
        return "";
    place.size = 0;
    append_format(&place, "%s: %s %zu: ", shown_string(from->source.name),
                  options.zero ? "path" : "line", from->line);
    return place.data;
}

/* ---- What is saved in place of a listing ---- */

static lexpath_str without_line_marks(lexpath_str line)
{
    while (starts_with(line, "\xEF\xBB\xBF"))
        line = after(line, 3);
    line.size -= line.size && line.data[line.size - 1] == '\r';
    return line;
}

static size_t span(lexpath_str text, char c)
{
    size_t size = 0;
    while (size < text.size && text.data[size] == c)
        size++;
    return size;
}

/* The headings of `dir` are translated, but all have words, a space and then the folder. */
static bool has_words_before_path(lexpath_str line)
{
    for (size_t at = 0; at < line.size && line.data[at] != '\\' && line.data[at] != '/'; at++)
        if (line.data[at] == ' ' && looks_like_windows(after(line, at + 1)))
            return true;
    return false;
}

static void refuse_table(listing *in, lexpath_str line)
{
    size_t dashes = span(line, '-');
    bool underlines = dashes >= 4 && dashes == in->heading_size &&
                      (dashes == line.size || line.data[dashes] == ' ');
    bool is_csv =
        in->line == 1 && (starts_with(line, "#TYPE ") || starts_with(line, "\"FullName\"") ||
                          starts_with(line, "\"PSPath\""));
    if (underlines || is_csv)
        die("%sthis is a table from PowerShell, which may also cut paths short. Save a plain list "
            "with: (Get-ChildItem -Recurse -Force).FullName > list.txt",
            place_in(in));
    if (has_words_before_path(line))
        die("%sthere is text before the path, as in a table from dir or PowerShell. Save a plain "
            "list with 'dir /s /b' or '(Get-ChildItem -Recurse -Force).FullName'",
            place_in(in));
    in->heading_size = 0;
    while (in->heading_size < line.size && is_letter(line.data[in->heading_size]))
        in->heading_size++;
}

/* A table gives itself away only after its first line, which must not pass for a path. */
static void refuse_table_ahead(listing ahead)
{
    lexpath_str rest = after(text_of(&ahead.text), ahead.start);
    for (const char *end;
         ahead.line < HEADER_LINES && (end = memchr(rest.data, '\n', rest.size));) {
        size_t size = (size_t)(end - rest.data);
        ahead.line++;
        refuse_table(&ahead, without_line_marks(lexpath_bytes(rest.data, size)));
        rest = after(rest, size + 1);
    }
}

static void refuse_direction_mark(const listing *in, lexpath_str line)
{
    size_t size = 0;
    if ((uint8_t)line.data[0] < 0x80)
        return;
    UChar32 mark = next_code_point(line, &size);
    for (size_t next = size;
         size < line.size && u_hasBinaryProperty(next_code_point(line, &next), UCHAR_BIDI_CONTROL);)
        size = next;
    size += starts_with(after(line, size), "\"");
    if (u_hasBinaryProperty(mark, UCHAR_BIDI_CONTROL) && looks_like_windows(after(line, size)))
        die("%san invisible direction mark, U+%04X, comes before the path, as when it is copied from "
            "a Security tab. Delete it",
            place_in(in), (unsigned)mark);
}

static void refuse_control(const listing *in, lexpath_str line)
{
    if (memchr(line.data, '\0', line.size))
        die("%sthere is a NUL. If this is UTF-16 with no mark, add --encoding utf-16le; if NULs "
            "separate the paths, add -z",
            place_in(in));
    bool is_whole_file = in->line == 1 && !memchr(in->text.data, '\n', in->text.size);
    if ((has_windows_syntax() || is_whole_file) && memchr(line.data, '\r', line.size))
        die("%sthere is a lone carriage return. Save it with LF or CRLF line ends", place_in(in));
}

static void refuse_code_page(const listing *in, lexpath_str path)
{
    static lexpath_buf16 units;
    /* Lone surrogates are no sign of a code page. */
    if (has_windows_syntax() && !in->encoding_is_given && !lexpath_is_utf8(path) &&
        lexpath_to_utf16(path, &units) == LEXPATH_E_ENCODING)
        die("%sthis is not UTF-8. Name its code page, as in --encoding cp850 (chcp shows it), or "
            "keep the bytes as they are with --encoding utf-8%s",
            place_in(in),
            strcmp(options.command, "diff") ? ""
                                            : ". For one side, use --encoding-a or --encoding-b");
}

/* ---- Lines ---- */

quoting_syntax listing_syntax(void)
{
    return has_windows_syntax()       ? WINDOWS_SYNTAX
           : options.dialect_is_given ? POSIX_SYNTAX
                                      : UNSTATED_SYNTAX;
}

/* The path on a line, which is empty if the line is blank. */
static lexpath_str read_path(listing *in, lexpath_str line)
{
    lexpath_str path = without_line_marks(line);
    if (path.size == 0 || (has_windows_syntax() && span(path, ' ') == path.size))
        return lexpath_bytes(path.data, 0);
    refuse_control(in, path);
    refuse_table(in, path);
    if (unquote(&path, listing_syntax(), &in->unquoted) == AMBIGUOUS_QUOTES)
        die("%sthe backslashes in %s may be separators or Git's escapes. Take off the quotes, or "
            "use -z",
            place_in(in), shown(path));
    if (path.size)
        refuse_direction_mark(in, path);
    refuse_code_page(in, path);
    return path;
}

static bool refill(listing *in)
{
    in->text.size -= in->start;
    memmove(in->text.data, in->text.data + in->start, in->text.size);
    in->start = 0;
    bool has_more = read_source(&in->source, &in->text);
    if (!in->source.is_terminal && !options.quiet)
        show_progress(shown_string(in->source.name), in->line);
    if (!options.zero && in->line < HEADER_LINES)
        refuse_table_ahead(*in);
    return has_more;
}

static bool next_line(listing *in, lexpath_str *line)
{
    const char *end = NULL;
    size_t searched = 0;
    do {
        *line = after(text_of(&in->text), in->start);
        end = memchr(line->data + searched, options.zero ? '\0' : '\n', line->size - searched);
        searched = line->size;
    } while (!end && searched <= MAX_LINE_SIZE && refill(in));
    *line = after(text_of(&in->text), in->start);
    line->size = end ? (size_t)(end - line->data) : line->size;
    in->start += line->size + (end != NULL);
    in->line++;
    if (!end && in->source.is_garbled)
        die("%sthis is not valid in its encoding. Check --encoding, and that the file is whole",
            place_in(in));
    if (line->size > MAX_LINE_SIZE) {
        if (!options.zero)
            refuse_control(in, *line);
        die("%sit is over the limit of 1 MiB. Check that this is a listing, with one path a line%s",
            place_in(in), options.zero ? " and a NUL after each" : "");
    }
    return end || line->size;
}

void read_listing(const char *name, const char *encoding, path_visitor *visit, void *context)
{
    listing in = {.encoding_is_given = encoding != NULL};
    open_source(&in.source, name, encoding, options.zero);
    reserve(&in.text, 0);
    for (lexpath_str line; next_line(&in, &line);) {
        lexpath_str path = options.zero ? line : read_path(&in, line);
        if (needs_windows_dialect(path))
            die("%s'%s' " WINDOWS_ADVICE, place_in(&in), shown(path));
        if (path.size)
            visit(path, &in, context);
    }
    close_listing(&in);
}

void close_listing(listing *in)
{
    close_source(&in->source);
    free(in->text.data);
    free(in->unquoted.data);
}

void read_listings(path_visitor *visit, void *context)
{
    for (size_t i = 0; i < options.argument_count; i++)
        read_listing(options.arguments[i], options.encoding, visit, context);
    if (options.argument_count == 0)
        read_listing("-", options.encoding, visit, context);
}
