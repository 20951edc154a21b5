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
    uint32_t
        own_size; /* at the start of a name that has a group: up to the next separator outside it */
    bool own_is_chosen;
} byte_info;

typedef struct {
    bool windows;
    lexpath_str pattern;
    lexpath_error *error;
    byte_info *bytes;
    size_t bytes_read;
    char *text; /* the alternative at hand */
    uint32_t *origins;
    bool *is_own_text;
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

static bool is_name_end(const expansion *job, uint32_t at)
{
    return at == job->pattern.size || lxp_is_separator(job->windows, lxp_byte(job->pattern, at));
}

static void find_own_texts(expansion *job)
{
    bool has_group = false;
    for (uint32_t at = 0, start = 0; at <= job->pattern.size; at++) {
        if (job->bytes[at].role == OPEN) {
            has_group = true;
            at = job->bytes[at].close;
        } else if (is_name_end(job, at)) {
            job->bytes[start].own_size = has_group ? at - start : 0;
            has_group = false;
            start = at + 1;
        }
    }
}

/* Braces can put together a name that nobody meant, as `a/{,b}/c` does. The splitter would drop or
 * trim it without a word, and a rule that means something else is worse than an error. */
static lexpath_status check_name(const expansion *job, size_t start, size_t position)
{
    lexpath_str name = {job->text + start, job->size - start};
    if (start == 0 && lxp_is_word(name, ".") && position < job->pattern.size)
        return LEXPATH_OK; /* as in {./a,b} */
    if (name.size == 0 || lxp_is_word(name, ".") || lxp_is_dotdot(name))
        return lxp_fail(job->error, LEXPATH_E_SYNTAX, position,
                        "an alternative leaves a name here empty, '.' or '..'");
    if (job->windows && (lxp_ends_in_dot_or_space(name) || name.data[name.size - 1] == ':'))
        return lxp_fail(job->error, LEXPATH_E_SYNTAX, position, LXP_ODD_END_MESSAGE);
    return LEXPATH_OK;
}

static void copy_byte(expansion *job, uint32_t at, bool is_own_text)
{
    job->origins[job->size] = at;
    job->is_own_text[job->size] = is_own_text;
    job->text[job->size++] = job->pattern.data[at];
}

/* Choices are counted off like the digits of a number. Each has a place: twice its offset for a
 * name's own text, and one more for a group. */
typedef struct {
    uint32_t changed; /* all choices after this one start over */
    uint32_t next;    /* the last that has another way to go, or NONE */
} choices;

/* Writes what the byte at `at` stands for, and returns the offset of the next. */
static uint32_t write_piece(expansion *job, uint32_t at, choices *count)
{
    byte_info *byte = &job->bytes[at];
    byte->own_is_chosen &= 2 * at <= count->changed;
    if (byte->own_is_chosen) {
        for (uint32_t i = 0; i < byte->own_size; i++, job->bytes_read++)
            copy_byte(job, at + i, true);
        return at + byte->own_size;
    }
    count->next = byte->own_size ? 2 * at : count->next;
    if (byte->role == OPEN) {
        byte->chosen = 2 * at + 1 > count->changed ? at : byte->chosen;
        count->next = job->bytes[byte->chosen].next != byte->close ? 2 * at + 1 : count->next;
        return byte->chosen + 1;
    }
    if (byte->role == TEXT)
        copy_byte(job, at, false);
    return (byte->role == COMMA ? job->bytes[byte->open].close : at) + 1;
}

static lexpath_status write_alternative(expansion *job, choices *count)
{
    size_t name_start = 0;
    bool name_has_choice = false;
    job->size = 0;
    for (uint32_t at = 0;; at = write_piece(job, at, count), job->bytes_read++) {
        name_has_choice |= job->bytes[at].role == OPEN;
        if (!is_name_end(job, at))
            continue;
        lexpath_status status = name_has_choice ? check_name(job, name_start, at) : LEXPATH_OK;
        job->origins[job->size] = at;
        if (status || at == job->pattern.size)
            return status;
        name_start = job->size + 1;
        name_has_choice = false;
    }
}

static lexpath_status expand(expansion *job, lxp_alternative_visitor *visit, void *context)
{
    lexpath_status status = link_groups(job);
    if (!status)
        find_own_texts(job);
    for (choices count = {NONE, NONE}; !status; count = (choices){count.next, NONE}) {
        status = write_alternative(job, &count);
        if (!status && job->bytes_read > MAX_BYTES_READ)
            status = lxp_fail(job->error, LEXPATH_E_LIMIT, lxp_find(job->pattern, '{'),
                              "written out, the braces make over 2 MiB of patterns");
        if (!status)
            status =
                visit(&(lxp_alternative){{job->text, job->size}, job->origins, job->is_own_text},
                      context);
        if (count.next == NONE)
            break;
        byte_info *byte = &job->bytes[count.next / 2];
        if (count.next % 2)
            byte->chosen = job->bytes[byte->chosen].next;
        else
            byte->own_is_chosen = true;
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
    job.is_own_text = calloc(pattern.size + 1, sizeof *job.is_own_text);
    job.text = calloc(pattern.size + 1, 1);
    lexpath_status status = job.bytes && job.origins && job.is_own_text && job.text
                                ? expand(&job, visit, context)
                                : lxp_fail(error, LEXPATH_E_MEMORY, 0, NULL);
    free(job.bytes);
    free(job.origins);
    free(job.is_own_text);
    free(job.text);
    return status;
}
