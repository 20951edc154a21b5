/* Variables in a path: ~, ${NAME} and %NAME%. */
#include "split/split.h"
#include "text/builder.h"

/* The size of the name that the text starts with, or 0: a letter or _, then digits too. */
static size_t identifier_size(lexpath_str text)
{
    size_t size = 0;
    while (size < text.size && (lxp_is_letter(lxp_byte(text, size)) || text.data[size] == '_' ||
                                (size && lxp_is_digit(lxp_byte(text, size)))))
        size++;
    return size;
}

/* Each of these gives the NAME of a variable, or the empty text if there is none. */

/* ${NAME}, at the start of the text. */
static lexpath_str braced_variable(lexpath_str text)
{
    size_t size = lxp_starts_with(text, "${") ? identifier_size(lxp_after(text, 2)) : 0;
    bool is_closed = size && lxp_starts_with(lxp_after(text, 2 + size), "}");
    return is_closed ? lexpath_bytes(text.data + 2, size) : LEXPATH_LIT("");
}

/* %NAME%, at the start of the text. Windows allows more in a name, as in %ProgramFiles(x86)%. */
static lexpath_str percent_variable(lexpath_str text)
{
    if (text.size < 3 || text.data[0] != '%' || lxp_is_digit(lxp_byte(text, 1)))
        return LEXPATH_LIT("");
    size_t end = 1;
    while (end < text.size && !strchr("%*?[", text.data[end]))
        end++;
    return lexpath_bytes(text.data + 1, lxp_starts_with(lxp_after(text, end), "%") ? end - 1 : 0);
}

/* $NAME, make's $(NAME) or PowerShell's $env:NAME, as the whole text. */
static lexpath_str foreign_variable(lexpath_str text)
{
    if (lxp_starts_with(text, "$(") && text.data[text.size - 1] == ')')
        text = lexpath_bytes(text.data + 2, text.size - 3);
    else if (lxp_starts_with(text, "$"))
        text = lxp_after(text, lxp_starts_with(text, "$env:") ? strlen("$env:") : 1);
    else
        text.size = 0;
    return identifier_size(text) == text.size ? text : LEXPATH_LIT("");
}

/* Is it %NAME%, or several, as %HOMEDRIVE%%HOMEPATH% is? */
static bool is_all_percent_variables(lexpath_str name)
{
    size_t at = 0;
    for (size_t size; (size = percent_variable(lxp_after(name, at)).size);)
        at += size + 2;
    return at && at == name.size;
}

static lexpath_str first_name(lexpath_dialect dialect, lexpath_str text)
{
    return lxp_before(text, lxp_find_separator(lxp_is_windows(dialect), text, 0));
}

bool lexpath_starts_with_variable(lexpath_dialect dialect, lexpath_str path)
{
    if (!lxp_is_dialect(dialect))
        return true;
    lexpath_str name = first_name(dialect, lxp_not_null(path));
    return lxp_is_word(name, "~") || braced_variable(name).size || is_all_percent_variables(name) ||
           foreign_variable(name).size;
}

typedef struct {
    lexpath_dialect dialect;
    lexpath_str path;
    lexpath_lookup *lookup;
    void *context;
    lexpath_error *error;
    lxp_builder out;
} expansion;

static lexpath_status refuse(const expansion *job, lexpath_status status, const char *cause,
                             const char *message)
{
    return lxp_fail(job->error, status, (size_t)(cause - job->path.data), message);
}

static lexpath_status append_value(expansion *job, lexpath_str variable, const char *written)
{
    lexpath_str value = {0};
    if (!job->lookup(variable, &value, job->context))
        return refuse(job, LEXPATH_E_NOT_FOUND, written,
                      *written == '~' ? "the variable HOME has no value"
                                      : "this variable has no value");
    lxp_append(&job->out, value);
    return LEXPATH_OK;
}

static lexpath_status expand_name(expansion *job, lexpath_str name)
{
    if (name.data == job->path.data && lxp_is_word(name, "~"))
        return append_value(job, LEXPATH_LIT("HOME"), name.data);
    bool has_percents = is_all_percent_variables(name);
    lexpath_status status = LEXPATH_OK;
    while (name.size && !status) {
        lexpath_str variable = has_percents ? percent_variable(name) : braced_variable(name);
        if (variable.size)
            status = append_value(job, variable, name.data);
        else if (lxp_starts_with(name, "${"))
            status = refuse(job, LEXPATH_E_SYNTAX, name.data, "'${' needs a name and '}' after it");
        else
            lxp_append_byte(&job->out, name.data[0]);
        name = lxp_after(
            name, variable.size ? (size_t)(variable.data - name.data) + variable.size + 1 : 1);
    }
    return status;
}

static lexpath_status expand_names(expansion *job)
{
    lxp_builder *out = &job->out;
    for (lexpath_str rest = job->path;; rest = lxp_after(rest, 1)) {
        lexpath_str name = first_name(job->dialect, rest);
        size_t size_before = out->size;
        lexpath_status status = expand_name(job, name);
        if (status || out->failed)
            return status;
        if (name.size && out->size == size_before)
            return refuse(job, LEXPATH_E_EMPTY, name.data,
                          "this variable is empty, so a name would vanish");
        rest = lxp_after(rest, name.size);
        if (rest.size == 0)
            return LEXPATH_OK;
        /* With a ROOT of `\`, ${ROOT}\a must not become the server \\a. */
        if (!name.size ||
            !lxp_is_separator(lxp_is_windows(job->dialect), (uint8_t)out->data[out->size - 1]))
            lxp_append_byte(out, rest.data[0]);
    }
}

lexpath_status lexpath_expand(lexpath_dialect dialect, lexpath_str path, lexpath_lookup *lookup,
                              void *context, lexpath_buf *out, lexpath_error *error)
{
    if (!lxp_is_dialect(dialect))
        return lxp_fail(error, LEXPATH_E_DIALECT, 0, NULL);
    path = lxp_not_null(path);
    /* $MFT is a name. But left as one, $HOME/.ssh would end up inside a project. */
    lexpath_str foreign = foreign_variable(first_name(dialect, path));
    if (foreign.size && lookup(foreign, &(lexpath_str){0}, context))
        return lxp_fail(
            error, LEXPATH_E_SYNTAX, 0,
            "write this variable as ${NAME}, or put ./ before a name that only looks like one");
    expansion job; /* its builder is too large to clear */
    job.dialect = dialect;
    job.path = path;
    job.lookup = lookup;
    job.context = context;
    job.error = error;
    lxp_start(&job.out);
    lexpath_status status = LEXPATH_OK;
    if (lxp_starts_with(path, "~") || lxp_has_byte(path, '$') || lxp_has_byte(path, '%'))
        status = expand_names(&job);
    else
        lxp_append(&job.out, path);
    status = status ? lxp_discard(&job.out, status) : lxp_finish(&job.out, out);
    return status == LEXPATH_E_MEMORY ? lxp_fail(error, status, 0, NULL) : status;
}
