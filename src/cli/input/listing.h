/* The one reader of listings. */
#ifndef CLI_LISTING_H
#define CLI_LISTING_H

#include "csv_rows.h"
#include "formats.h"

typedef struct {
    line_reader lines;
    listing_format format;
    bool looks_for_format, takes_any_bytes, dialect_is_given;
    bool keeps_empty; /* an empty path before a NUL is given too */
    previous_line previous;
    column_list columns;
    csv_reader *csv;
    text_buffer scratch;
    lexpath_buf16 units;
    listed_path entry; /* the latest, until the next is read */
} listing;

void open_listing(listing *in, const char *name, listing_options how);
void close_listing(listing *in);

/* False after the last. Ends the run at anything that is not a listing. */
bool next_entry(listing *in);

/* Ends the run at a Windows path that is not UTF-8, unless the listing takes any bytes. */
void refuse_code_page(listing *in, lexpath_str path);

quoting_syntax listing_syntax(const listing *in);

typedef void path_visitor(lexpath_str path, const line_reader *from, void *context);

/* Visits each path of a file. */
void read_listing(const char *name, bool keeps_empty, path_visitor *visit, void *context);

/* read_listing for the files among the arguments, or for standard input. */
void read_listings(path_visitor *visit, void *context);

#endif
