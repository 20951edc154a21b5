/* The fields of a line, whatever separates them, and what they say of a file. */
#ifndef CLI_COLUMNS_H
#define CLI_COLUMNS_H

#include "lines.h"

#include <lexpath/pairing.h>

enum { MAX_COLUMNS = 256, MAX_CHECKSUM_SIZE = 64 };

/* Of several columns for the path, the one that comes last here counts. */
typedef enum {
    IGNORED,
    NAME,
    FILE_NAME,
    PATH,
    FULL_NAME,
    SIZE,
    LENGTH, /* PowerShell's, which is empty for a folder */
    TYPE,
    MODE,
    ATTRIBUTES,
    IS_CONTAINER,
    ALGORITHM,
    HASH,
    FIRST_CHECKSUM /* plus its kind */
} column;

typedef struct {
    size_t count, path;
    uint8_t meanings[MAX_COLUMNS];
} column_list;

typedef struct {
    lexpath_str path;
    lexpath_content content;
    uint8_t bytes[LEXPATH_MAX_CHECKSUMS][MAX_CHECKSUM_SIZE];
} listed_path;

/* IGNORED for a heading that means nothing to us. */
uint8_t column_named(lexpath_str heading);

/* False if no column holds the path. */
bool find_path_column(column_list *columns);

/* For `size,path`. Ends the run at a name that is unknown. */
void read_column_names(lexpath_str names, const line_reader *from, column_list *columns);

/* For fields with no quoting. The path may hold the separator if it comes last. */
void read_columns(const column_list *columns, char separator, lexpath_str line,
                  const line_reader *from, listed_path *out);

void read_fields(const column_list *columns, const lexpath_str *fields, const line_reader *from,
                 listed_path *out);

/* If the algorithm is empty, the checksum's length tells it. */
void add_checksum(lexpath_str algorithm, lexpath_str hex, const line_reader *from,
                  listed_path *out);

const char *checksum_name(uint8_t kind);

#endif
