#include "listing.h"

#include "sums.h"

#include <stdlib.h>

static void choose_format(listing *in, listing_options how)
{
    static const struct {
        const char *name;
        listing_format format;
    } names[] = {{"lines", PLAIN_LINES}, {"nul", PLAIN_LINES}, {"csv", CSV}, {"sums", SUMS}};
    const char *name = how.format ? how.format : options.zero ? "nul" : NULL;
    for (size_t i = 0; name && i < COUNT(names); i++)
        in->format = strcmp(name, names[i].name) ? in->format : names[i].format;
    if (name && !in->format)
        die("unknown format '%s'. The formats are lines, nul, csv, sums", shown_string(name));
    in->lines.ends_in_nul = name && strcmp(name, "nul") == 0;
    in->looks_for_format = !name;
    if (!how.columns)
        return;
    if (in->format == CSV || in->format == SUMS)
        die("--columns is for a list with tabs and no header, and not for --format %s", name);
    in->format = COLUMNS;
    read_column_names(lexpath_cstr(how.columns), NULL, &in->columns);
}

void open_listing(listing *in, const char *name, listing_options how)
{
    *in = (listing){.takes_any_bytes = how.encoding != NULL,
                    .dialect_is_given = options.dialect_is_given};
    in->lines.is_windows = has_windows_syntax();
    in->lines.shows_progress = !options.quiet;
    choose_format(in, how);
    open_source(&in->lines.source, name, how.encoding, in->lines.ends_in_nul);
    reserve(&in->lines.text, 0);
}

void close_listing(listing *in)
{
    close_source(&in->lines.source);
    free_csv_reader(in->csv);
    free(in->lines.text.data);
    free(in->scratch.data);
    lexpath_buf16_free(&in->units);
}

/* ---- One line ---- */

void refuse_code_page(listing *in, lexpath_str path)
{
    /* Lone surrogates are no sign of a code page. */
    if (in->lines.is_windows && !in->takes_any_bytes && !lexpath_is_utf8(path) &&
        lexpath_to_utf16(path, &in->units) == LEXPATH_E_ENCODING)
        die("%sthis is not UTF-8. Name its code page, as in --encoding cp850 (chcp shows it), or "
            "keep the bytes as they are with --encoding utf-8%s",
            place_in(&in->lines),
            strcmp(options.command, "diff") ? ""
                                            : ". For one side, use --encoding-a or --encoding-b");
}

quoting_syntax listing_syntax(const listing *in)
{
    return in->lines.is_windows   ? WINDOWS_SYNTAX
           : in->dialect_is_given ? POSIX_SYNTAX
                                  : UNSTATED_SYNTAX;
}

static bool read_plain_line(listing *in, lexpath_str line)
{
    const line_reader *from = &in->lines;
    lexpath_str *path = &in->entry.path;
    lexpath_str text = without_indent(line);
    if (!line.size || (from->is_windows && !text.size))
        return false;
    if (in->looks_for_format)
        refuse_other_formats(from, line, &in->previous);
    /* robocopy's bare list is indented by tabs, which no Windows name holds. */
    bool is_robocopy = in->looks_for_format && text.size < line.size &&
                       (from->is_windows || !in->dialect_is_given) &&
                       lexpath_looks_like_windows(text);
    *path = is_robocopy ? text : line;
    if (unquote(path, listing_syntax(in), &in->scratch) == AMBIGUOUS_QUOTES)
        die("%sthe backslashes in %s may be separators or Git's escapes. Take off the quotes, or "
            "use -z",
            place_in(from), shown(*path));
    if (direction_mark_before(*path))
        die("%s" DIRECTION_MARK_ADVICE, place_in(from), direction_mark_before(*path));
    return true;
}

static bool read_by_format(listing *in, lexpath_str line)
{
    const line_reader *from = &in->lines;
    if (in->format == SUMS && starts_with(line, "%%%% HASHDEEP-"))
        in->format = HASHDEEP;
    switch (in->format) {
    case CSV:
        in->csv = in->csv ? in->csv : new_csv_reader();
        return read_csv_line(in->csv, line, from, &in->entry);
    case SUMS:
        return read_sums_line(line, from, &in->scratch, &in->entry);
    case HASHDEEP:
        return read_hashdeep_line(&in->columns, line, from, &in->entry);
    case COLUMNS:
        if (without_indent(line).size)
            read_columns(&in->columns, '\t', line, from, &in->entry);
        return without_indent(line).size != 0;
    default:
        in->entry.path = line;
        return from->ends_in_nul || read_plain_line(in, line);
    }
}

static bool read_line(listing *in, lexpath_str line)
{
    if (in->lines.ends_in_nul)
        return read_by_format(in, line) && (in->entry.path.size || in->keeps_empty);
    line = without_line_marks(line);
    if (!in->format && without_indent(line).size)
        in->format = find_format(&in->lines, line);
    refuse_control(&in->lines, line);
    if (!read_by_format(in, line))
        return false;
    if (!in->lines.is_clean || in->entry.path.data == in->scratch.data)
        refuse_code_page(in, in->entry.path);
    return in->entry.path.size != 0;
}

bool next_entry(listing *in)
{
    lexpath_content *content = &in->entry.content;
    for (lexpath_str line; next_line(&in->lines, &line);) {
        content->type = LEXPATH_ANY_TYPE;
        content->has_size = false;
        content->checksum_count = 0;
        if (!read_line(in, line))
            continue;
        if (!in->dialect_is_given && needs_windows_dialect(in->entry.path))
            die("%s'%s' " WINDOWS_ADVICE, place_in(&in->lines), shown(in->entry.path));
        return true;
    }
    if (in->csv)
        end_csv(in->csv, &in->lines);
    return false;
}

void read_listing(const char *name, bool keeps_empty, path_visitor *visit, void *context)
{
    listing in;
    open_listing(&in, name, options.listings);
    in.keeps_empty = keeps_empty;
    while (next_entry(&in))
        visit(in.entry.path, &in.lines, context);
    close_listing(&in);
}

void read_listings(path_visitor *visit, void *context)
{
    for (size_t i = 0; i < options.argument_count; i++)
        read_listing(options.arguments[i], false, visit, context);
    if (options.argument_count == 0)
        read_listing("-", false, visit, context);
}
