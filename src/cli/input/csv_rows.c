#include "csv_rows.h"

#include <csv.h>
#include <stdlib.h>

struct csv_reader {
    struct csv_parser parser;
    column_list columns; /* none until the header has been read */
    text_buffer text;    /* of the row's fields */
    text_buffer header;  /* which joined files repeat */
    size_t count, ends[MAX_COLUMNS];
    size_t open_size; /* of the lines of a row that has not ended */
};

/* Names may start or end in a space, so none is trimmed. */
static int is_never(unsigned char c)
{
    (void)c;
    return 0;
}

csv_reader *new_csv_reader(void)
{
    csv_reader *reader = need(calloc(1, sizeof *reader));
    csv_init(&reader->parser, CSV_STRICT);
    csv_set_space_func(&reader->parser, is_never);
    reserve(&reader->text, 0);
    return reader;
}

void free_csv_reader(csv_reader *reader)
{
    if (!reader)
        return;
    csv_free(&reader->parser);
    free(reader->text.data);
    free(reader->header.data);
    free(reader);
}

static void take_field(void *field, size_t size, void *context)
{
    csv_reader *reader = context;
    append(&reader->text, lexpath_bytes(field, size));
    if (reader->count++ < MAX_COLUMNS)
        reader->ends[reader->count - 1] = reader->text.size;
}

static void end_row(int end, void *context)
{
    (void)end;
    ((csv_reader *)context)->open_size = 0;
}

static lexpath_str field_at(const csv_reader *reader, size_t index)
{
    size_t start = index ? reader->ends[index - 1] : 0;
    return lexpath_bytes(reader->text.data + start, reader->ends[index] - start);
}

static bool parse(csv_reader *reader, lexpath_str line)
{
    if (!reader->open_size)
        reader->count = reader->text.size = 0;
    reader->open_size += line.size + 1;
    return csv_parse(&reader->parser, line.data, line.size, take_field, end_row, reader) ==
               line.size &&
           csv_parse(&reader->parser, "\n", 1, take_field, end_row, reader) == 1;
}

/* -UseCulture writes semicolons. The header's first separator is the file's. */
static bool read_header(csv_reader *reader, lexpath_str line)
{
    size_t at = 0;
    while (at < line.size && line.data[at] != ',' && line.data[at] != ';' && line.data[at] != '\t')
        at++;
    csv_set_delim(&reader->parser, at < line.size ? (uint8_t)line.data[at] : ',');
    if (!parse(reader, line) || reader->open_size || reader->count > MAX_COLUMNS)
        return false;
    reader->columns.count = reader->count;
    for (size_t i = 0; i < reader->count; i++)
        reader->columns.meanings[i] = column_named(field_at(reader, i));
    return true;
}

bool is_csv_header(lexpath_str line)
{
    if (memchr(line.data, '.', line.size))
        return false;
    csv_reader *reader = new_csv_reader();
    bool has_path = false;
    bool is_header = read_header(reader, line) && (reader->count > 1 || starts_with(line, "\""));
    for (size_t i = 0; i < reader->columns.count; i++)
        has_path |= reader->columns.meanings[i] > NAME && reader->columns.meanings[i] <= FULL_NAME;
    free_csv_reader(reader);
    return is_header && has_path;
}

bool read_csv_line(csv_reader *reader, lexpath_str line, const line_reader *from, listed_path *out)
{
    if (!reader->open_size && (!without_indent(line).size || starts_with(line, "#TYPE ") ||
                               (line.size == strlen("sep=,") && starts_with(line, "sep=")) ||
                               same_bytes(line, text_of(&reader->header))))
        return false;
    if (!reader->columns.count) {
        append(&reader->header, line);
        if (!read_header(reader, line) || !find_path_column(&reader->columns))
            die("%sthis is CSV, but no column is sure to hold the whole path. It needs a header "
                "with FullName, or else with one of Path and Filename and no Name. From Everything, export an .efu file",
                place_in(from));
        return false;
    }
    if (!parse(reader, line) || reader->open_size > MAX_LINE_SIZE)
        die("%sthe quotes in this CSV do not pair up", place_in(from));
    if (reader->open_size || !reader->text.size) /* a spreadsheet may add rows of commas */
        return false;
    if (reader->count != reader->columns.count)
        die("%sthere are %zu fields, but the header of this CSV has %zu", place_in(from),
            reader->count, reader->columns.count);
    lexpath_str fields[MAX_COLUMNS];
    for (size_t i = 0; i < reader->count; i++)
        fields[i] = field_at(reader, i);
    read_fields(&reader->columns, fields, from, out);
    return true;
}

void end_csv(const csv_reader *reader, const line_reader *from)
{
    if (reader->open_size)
        die("%sthis CSV ends inside quotes. Check that the file is whole", place_in(from));
}
