#include "glob/braces.h"

#include <stdlib.h>

enum { MAX_PATTERN_SIZE = 1 << 20, MAX_BYTES_READ = 1 << 21, NONE = INT32_MAX };

typedef enum { TEXT, ESCAPE, OPEN, COMMA, CLOSE } byte_role;

/* What a byte of the pattern does. A group is its `{`, each `,` and its `}`, linked in order. */
typedef struct {
    byte_role role;
    uint32_t next;   /* the group's next comma or its `}` */
    uint32_t open;   /* the group's `{`; for that itself, the `{` of the group around it */
    uint32_t close;  /* for a `{` */
    uint32_t chosen; /* for a `{`: the byte before the choice at hand */
} byte_info;

typedef struct {
    bool windows;
    lexpath_str pattern;
    lexpath_error *error;
    byte_info *bytes;
    size_t bytes_read;
    char *text; /* the alternative at hand */
    uint32_t *origins;
    size_t size;
} expansion;

size_t lxp_set_size(bool windows, lexpath_str text)
{
    size_t first = text.size > 1 && (text.data[1] == '!' || text.data[1] == '^') ? 2 : 1;
    for (size_t at = first; at < text.size && !lxp_is_separator(windows, lxp_byte(text, at)); at++)
        if (text.data[at] == ']' && at > first)
            return at + 1;
    return 0;
}

/* Adds the `,` or `}` at `at` to a group. With no comma, braces are text, as in the name of a GUID.
 */
static void extend_group(expansion *job, uint32_t open, uint32_t at)
{
    byte_info *group = &job->bytes[open];
    bool is_comma = job->pattern.data[at] == ',';
    if (!is_comma && group->chosen == open) {
        group->role = TEXT;
        return;
    }
    job->bytes[at] = (byte_info){.role = is_comma ? COMMA : CLOSE, .open = open};
    job->bytes[group->chosen].next = group->close = at;
    group->chosen = is_comma ? at : open;
}

static lexpath_status link_groups(expansion *job)
{
    lexpath_str pattern = job->pattern;
    uint32_t open = NONE;
    for (uint32_t at = 0; at < pattern.size; at++) {
        char byte = pattern.data[at];
        if (lxp_is_escape(job->windows, pattern, at, open == NONE ? "{" : "{,}")) {
            job->bytes[at++].role = ESCAPE;
        } else if (lxp_is_escape(job->windows, pattern, at, "[")) {
            at++;
        } else if (byte == '[') {
            size_t size = lxp_set_size(job->windows, lxp_after(pattern, at));
            if (!size)
                return lxp_fail(job->error, LEXPATH_E_SYNTAX, at,
                                "this '[' is not closed within its name");
            at += (uint32_t)size - 1;
        } else if (byte == '{') {
            job->bytes[at] = (byte_info){.role = OPEN, .open = open, .chosen = at};
            open = at;
        } else if (open != NONE && (byte == ',' || byte == '}')) {
            extend_group(job, open, at);
            open = byte == '}' ? job->bytes[open].open : open;
        }
    }
    return open == NONE ? LEXPATH_OK
                        : lxp_fail(job->error, LEXPATH_E_SYNTAX, open, "a '{' is not closed");
}

/* Braces can put together a name that nobody meant, as `a/{,b}/c` does. The splitter would drop or
 * trim it without a word, and a rule that means something else is worse than an error. */
static lexpath_status check_name(const expansion *job, size_t start, size_t position)
{
    lexpath_str name = {job->text + start, job->size - start};
    if (name.size == 0 || lxp_is_word(name, ".") || lxp_is_dotdot(name))
        return lxp_fail(job->error, LEXPATH_E_SYNTAX, position,
                        "an alternative leaves a name here empty, '.' or '..'");
    if (job->windows && (lxp_ends_in_dot_or_space(name) || name.data[name.size - 1] == ':'))
        return lxp_fail(job->error, LEXPATH_E_SYNTAX, position,
                        "a Windows name with wildcards cannot end in a dot, space or colon");
    return LEXPATH_OK;
}

/* Writes the alternative that the groups have chosen. Those after `changed` start over, and it is
 * left as the last group that has another choice, or NONE. */
static lexpath_status write_alternative(expansion *job, uint32_t *changed)
{
    const uint32_t start_over_after = *changed;
    size_t name_start = 0;
    bool name_has_choice = false;
    *changed = NONE;
    job->size = 0;
    for (uint32_t at = 0;; at++, job->bytes_read++) {
        byte_info *byte = &job->bytes[at];
        bool is_end = at == job->pattern.size;
        if (is_end || lxp_is_separator(job->windows, lxp_byte(job->pattern, at))) {
            lexpath_status status = name_has_choice ? check_name(job, name_start, at) : LEXPATH_OK;
            job->origins[job->size] = at;
            if (status || is_end)
                return status;
            name_start = job->size + 1;
            name_has_choice = false;
        }
        if (byte->role == TEXT) {
            job->origins[job->size] = at;
            job->text[job->size++] = job->pattern.data[at];
        } else if (byte->role == OPEN) {
            byte->chosen = at > start_over_after ? at : byte->chosen;
            *changed = job->bytes[byte->chosen].next != byte->close ? at : *changed;
            name_has_choice = true;
            at = byte->chosen;
        } else if (byte->role == COMMA) {
            at = job->bytes[byte->open].close;
        }
    }
}

static lexpath_status expand(expansion *job, lxp_alternative_visitor *visit, void *context)
{
    lexpath_status status = link_groups(job);
    for (uint32_t changed = NONE; !status;) {
        status = write_alternative(job, &changed);
        if (!status && job->bytes_read > MAX_BYTES_READ)
            status = lxp_fail(job->error, LEXPATH_E_LIMIT, lxp_find(job->pattern, '{'),
                              "written out, the braces make over 2 MiB of patterns");
        if (!status)
            status = visit(&(lxp_alternative){{job->text, job->size}, job->origins}, context);
        if (changed == NONE)
            break;
        job->bytes[changed].chosen = job->bytes[job->bytes[changed].chosen].next;
    }
    return status;
}

lexpath_status lxp_expand_braces(bool windows, lexpath_str pattern, lxp_alternative_visitor *visit,
                                 void *context, lexpath_error *error)
{
    if (pattern.size > MAX_PATTERN_SIZE)
        return lxp_fail(error, LEXPATH_E_LIMIT, MAX_PATTERN_SIZE, "the pattern is over 1 MiB");
    expansion job = {.windows = windows, .pattern = pattern, .error = error};
    job.bytes = calloc(pattern.size + 1, sizeof *job.bytes);
    job.origins = calloc(pattern.size + 1, sizeof *job.origins);
    job.text = calloc(pattern.size + 1, 1);
    lexpath_status status = job.bytes && job.origins && job.text
                                ? expand(&job, visit, context)
                                : lxp_fail(error, LEXPATH_E_MEMORY, 0, NULL);
    free(job.bytes);
    free(job.origins);
    free(job.text);
    return status;
}
