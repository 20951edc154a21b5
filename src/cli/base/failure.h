/* Messages and progress, on standard error. The command runs one job and exits, so an error ends
 * the process where it is met. */
#ifndef CLI_FAILURE_H
#define CLI_FAILURE_H

#include <lexpath.h>
#include <stdio.h>

#ifdef __MINGW_PRINTF_FORMAT
#define PRINTF_LIKE(index) __attribute__((format(__MINGW_PRINTF_FORMAT, index, (index) + 1)))
#else
#define PRINTF_LIKE(index) __attribute__((format(printf, index, (index) + 1)))
#endif

enum { EXIT_YES, EXIT_NO, EXIT_TROUBLE };

/* A name in one of these must have been through shown(). */
void complain(const char *format, ...) PRINTF_LIKE(1);
_Noreturn void die(const char *format, ...) PRINTF_LIKE(1);

/* If a thread sets this, die() calls it first. */
extern _Thread_local void (*before_dying)(void);

/* These end the run on a failure or a NULL. */
void must(lexpath_status status);
void *need(void *memory) __attribute__((returns_nonnull));

/* Ends the run if anything could not be written to standard output. */
void flush_output(void);
_Noreturn void fail_to_write(void);

/* Shown on a terminal, from a second after the first call. */
void show_progress(const char *shown_name, size_t lines);
void clear_progress(void);

#endif
