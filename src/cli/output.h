/* Results, messages and progress. A name is untrusted text, and goes out only through here. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "text.h"

#include <jansson.h>

void start_output(void);

/* Ends the run if anything could not be written. */
void flush_output(void);

void print_text(lexpath_str text);
void print_format(const char *format, ...) PRINTF_LIKE(1);
void end_record(void);

/* Quoted if it would otherwise harm a terminal, or be read back as something else. */
void print_path(lexpath_str path);

/* A path as a whole record: a line, or {"path": ...}. */
void print_path_record(lexpath_str path);

/* A string or, for bytes that are not UTF-8, {"hex": ...}. */
json_t *json_path(lexpath_str path);

/* These take over the value. */
void push_json(json_t *array, json_t *value);
void print_json(json_t *object);

/* An escape sequence, or nothing unless a terminal wants colour. */
const char *colour(const char *sequence);

/* Text made safe for a message. It lasts for three more calls. */
const char *shown(lexpath_str text);
const char *shown_string(const char *text);

void complain(const char *format, ...) PRINTF_LIKE(1);
_Noreturn void die(const char *format, ...) PRINTF_LIKE(1);

/* These end the run on a failure or a NULL. */
void must(lexpath_status status);
void *need(void *memory) __attribute__((returns_nonnull));

/* Shown on a terminal, once the run has passed a second. */
void show_progress(const char *name, size_t lines);
void clear_progress(void);

#endif
