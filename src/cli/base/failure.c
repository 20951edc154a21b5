#include "failure.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

void fail_to_write(void)
{
    int cause = errno;
    clear_progress();
    if (cause != EPIPE)
        fprintf(stderr, "lexpath: cannot write the output: %s\n", strerror(cause));
    _Exit(EXIT_TROUBLE);
}

void flush_output(void)
{
    if (fflush(stdout) || ferror(stdout))
        fail_to_write();
}

__attribute__((format(printf, 1, 0))) static void print_message(const char *format, va_list values)
{
    clear_progress();
    flush_output();
    fputs("lexpath: ", stderr);
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
}

void complain(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    print_message(format, values);
    va_end(values);
}

_Thread_local void (*before_dying)(void);

void die(const char *format, ...)
{
    va_list values;
    if (before_dying)
        before_dying();
    va_start(values, format);
    print_message(format, values);
    va_end(values);
    fflush(stderr);
    _Exit(EXIT_TROUBLE);
}

void must(lexpath_status status)
{
    if (status)
        die("%s", lexpath_status_message(status));
}

void *need(void *memory)
{
    if (!memory)
        die("%s", lexpath_status_message(LEXPATH_E_MEMORY));
    return memory;
}

/* ---- Progress ---- */

static int progress_width;

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

void show_progress(const char *shown_name, size_t lines)
{
    static double next_time;
    next_time = next_time > 0 ? next_time : now() + 1;
    if (now() < next_time || !isatty(STDERR_FILENO))
        return;
    next_time = now() + 0.2;
    clear_progress();
    progress_width = fprintf(stderr, "lexpath: %zu lines of %s", lines, shown_name);
}

void clear_progress(void)
{
    if (progress_width > 0)
        fprintf(stderr, "\r%*s\r", progress_width, "");
    progress_width = 0;
}
