#include "output.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static bool to_terminal, messages_to_terminal;
static double next_progress_time;
static int progress_width;

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

void start_output(void)
{
    static char buffer[1 << 16];
    to_terminal = isatty(STDOUT_FILENO);
    messages_to_terminal = isatty(STDERR_FILENO);
    next_progress_time = now() + 1;
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
}

_Noreturn static void fail_to_write(void)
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

void print_text(lexpath_str text)
{
    if (options.quiet || text.size == 0)
        return;
    if (to_terminal)
        clear_progress();
    if (fwrite(text.data, 1, text.size, stdout) < text.size)
        fail_to_write();
}

void print_format(const char *format, ...)
{
    if (options.quiet)
        return;
    if (to_terminal)
        clear_progress();
    va_list values;
    va_start(values, format);
    if (vprintf(format, values) < 0)
        fail_to_write();
    va_end(values);
}

void end_record(void)
{
    print_text(lexpath_bytes(options.zero && !options.json ? "" : "\n", 1));
}

static bool needs_quotes(lexpath_str path)
{
    if (to_terminal && is_unsafe_to_show(path))
        return true;
    return !options.zero && path.size &&
           (is_in_quotes(path) || starts_with(path, "\xEF\xBB\xBF") ||
            memchr(path.data, '\n', path.size) || memchr(path.data, '\r', path.size) ||
            memchr(path.data, '\0', path.size));
}

void print_path(lexpath_str path)
{
    static text_buffer quoted;
    if (needs_quotes(path)) {
        quoted.size = 0;
        append_quoted(&quoted, path);
        path = text_of(&quoted);
    }
    print_text(path);
}

void print_path_record(lexpath_str path)
{
    if (options.json) {
        print_json(json_pack("{so}", "path", json_path(path)));
    } else {
        print_path(path);
        end_record();
    }
}

json_t *json_path(lexpath_str path)
{
    static text_buffer hex;
    if (lexpath_is_utf8(path))
        return json_stringn_nocheck(path.size ? path.data : "", path.size);
    hex.size = 0;
    append_hex(&hex, path);
    return json_pack("{ss}", "hex", hex.data);
}

void push_json(json_t *array, json_t *value)
{
    if (json_array_append_new(array, value))
        must(LEXPATH_E_MEMORY);
}

static int print_json_text(const char *text, size_t size, void *line)
{
    append(line, lexpath_bytes(text, size));
    return 0;
}

void print_json(json_t *object)
{
    static text_buffer line;
    line.size = 0;
    size_t flags = JSON_COMPACT | (to_terminal ? JSON_ENSURE_ASCII : 0);
    if (json_dump_callback(need(object), print_json_text, &line, flags))
        must(LEXPATH_E_MEMORY);
    json_decref(object);
    print_text(text_of(&line));
    end_record();
}

const char *colour(const char *sequence)
{
    const char *no_colour = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    bool is_wanted =
        to_terminal && !(no_colour && *no_colour) && terminal && strcmp(terminal, "dumb") != 0;
    return is_wanted ? sequence : "";
}

/* ---- Messages ---- */

const char *shown(lexpath_str text)
{
    static text_buffer buffers[4];
    static size_t turn;
    text_buffer *buffer = &buffers[turn++ % COUNT(buffers)];
    buffer->size = 0;
    if (is_unsafe_to_show(text))
        append_quoted(buffer, text);
    else
        append(buffer, text);
    return buffer->data;
}

const char *shown_string(const char *text)
{
    return shown(lexpath_cstr(text));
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

void die(const char *format, ...)
{
    va_list values;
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

void show_progress(const char *name, size_t lines)
{
    if (!messages_to_terminal || options.quiet || now() < next_progress_time)
        return;
    next_progress_time = now() + 0.2;
    clear_progress();
    progress_width = fprintf(stderr, "lexpath: %zu lines of %s", lines, shown_string(name));
}

void clear_progress(void)
{
    if (progress_width > 0)
        fprintf(stderr, "\r%*s\r", progress_width, "");
    progress_width = 0;
}
