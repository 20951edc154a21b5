/* Results. A name is untrusted text, and goes out only through here. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "../base/options.h"

#include <jansson.h>

void start_output(void);
extern bool to_terminal;

void print_text(lexpath_str text);
void print_format(const char *format, ...) PRINTF_LIKE(1);
void end_record(void);

/* Quoted if it would otherwise harm a terminal, or be read back as something else. */
void print_path(lexpath_str path);
void print_path_in_quotes_if(bool is_needed, lexpath_str path);

/* A line with a tab between them, or with -z two records. */
void print_two_paths(lexpath_str first, lexpath_str second);

/* A path as a whole record: a line, or {"path": ...}. */
void print_path_record(lexpath_str path);

/* A string or, for bytes that are not UTF-8, {"hex": ...}. */
json_t *json_path(lexpath_str path);

/* These take over the value. */
void push_json(json_t *array, json_t *value);
void print_json(json_t *object);

typedef struct {
    const char *name;
    lexpath_str text;
} json_field;

/* An object of one or more texts, each as json_path gives it. */
void print_json_texts(const json_field *fields, size_t count);

/* An escape sequence, or nothing unless a terminal wants colour. */
const char *colour(const char *sequence);

#endif
