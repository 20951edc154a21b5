/* The command line, which uses only the library's public headers. It runs one command and exits, so
 * an error ends the process where it is met. */
#ifndef CLI_H
#define CLI_H

#include <lexpath.h>
#include <lexpath/convert.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

enum { EXIT_YES, EXIT_NO, EXIT_TROUBLE };

typedef struct {
    enum { RULE_WITHIN, RULE_ALLOW, RULE_DENY } kind;
    const char *text;
} rule_option;

typedef struct {
    const char *command;
    lexpath_dialect dialect;
    bool dialect_is_given;
    bool quiet, json, zero;
    bool maybe, collapse, groups, roots, sort;
    const char *encoding, *side_encodings[2], *bases[2];
    const char *target;
    lexpath_wsl wsl;
    unsigned systems;
    rule_option *rules;
    size_t rule_count;
    char **arguments;
    size_t argument_count;
} command_line;

/* Filled once, before the command runs. */
extern command_line options;

typedef struct {
    const char *name, *usage, *summary;
    int (*run)(void);
    size_t min_arguments, max_arguments;
    const char *option_codes; /* from the table in options.c, beside those that all take */
} command;

void read_options(const command *chosen, int argc, char **argv);
void print_command_help(const command *chosen);

static inline bool has_windows_syntax(void)
{
    return options.dialect == LEXPATH_WINDOWS || options.dialect == LEXPATH_WINDOWS_UNICODE;
}

static inline lexpath_str after(lexpath_str text, size_t size)
{
    return lexpath_bytes(text.data + size, text.size - size);
}

static inline bool starts_with(lexpath_str text, const char *start)
{
    return text.size >= strlen(start) && memcmp(text.data, start, strlen(start)) == 0;
}

static inline bool same_bytes(lexpath_str a, lexpath_str b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

static inline bool is_letter(char c)
{
    return (unsigned)((c | 0x20) - 'a') < 26;
}

/* Does it start like C:\, C:/ or \\ ? */
bool looks_like_windows(lexpath_str path);

/* Would it be read by POSIX rules that nobody asked for? */
bool needs_windows_dialect(lexpath_str path);
#define WINDOWS_ADVICE "looks like a Windows path: add -d windows (or -d posix if it is not)"

/* An argument that is a path, or the end of the run if it needs -d windows. */
lexpath_str path_argument(const char *argument);

int run_equal(void);
int run_within(void);
int run_contains(void);
int run_normalize(void);
int run_resolve(void);
int run_relative(void);
int run_key(void);
int run_convert(void);
int run_explain(void);
int run_diff(void);
int run_uniq(void);
int run_check(void);
int run_filter(void);

#endif
