/* CSV with a header, by way of libcsv. */
#ifndef CLI_CSV_ROWS_H
#define CLI_CSV_ROWS_H

#include "columns.h"

typedef struct csv_reader csv_reader;

/* A file named `Path` or `Path,b.txt` is no header. */
bool is_csv_header(lexpath_str line);

csv_reader *new_csv_reader(void);
void free_csv_reader(csv_reader *reader);

/* False for a line that ends no row. */
bool read_csv_line(csv_reader *reader, lexpath_str line, const line_reader *from, listed_path *out);

/* Ends the run if a row is left open. */
void end_csv(const csv_reader *reader, const line_reader *from);

#endif
