/* The one reader of listings. */
#ifndef CLI_LISTING_H
#define CLI_LISTING_H

#include "source.h"

typedef struct {
    source source;
    text_buffer text, unquoted;
    size_t start; /* of the next line in `text` */
    size_t line;
    size_t heading_size; /* of the word that the line before starts with */
    bool encoding_is_given;
} listing;

typedef void path_visitor(lexpath_str path, const listing *from, void *context);

/* Visits each path of a file, and ends the run at anything that is not a listing. */
void read_listing(const char *name, const char *encoding, path_visitor *visit, void *context);

/* read_listing does this itself, unless it ends the run. */
void close_listing(listing *in);

/* read_listing for the files among the arguments, or for standard input. */
void read_listings(path_visitor *visit, void *context);

quoting_syntax listing_syntax(void);

/* "FILE: line N: " for a message, or nothing for NULL. It lasts until the next call. */
const char *place_in(const listing *from);

#endif
