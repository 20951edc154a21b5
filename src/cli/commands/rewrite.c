/* normalize, resolve, join, relative, rebase, expand and key. */
#include "rewriting.h"

static int rewrite_with_base(lexpath_status (*rewrite)(rewriting *, lexpath_str))
{
    return rewrite_all((rewriting){rewrite, 1, .base = path_argument(options.arguments[0])});
}

static void refuse_variable(lexpath_str base)
{
    if (lexpath_starts_with_variable(options.dialect, base))
        die("'%s': " VARIABLE_ADVICE, shown(base));
}

static lexpath_status refuse(rewriting *job, lexpath_status status, const char *message)
{
    job->error.message = message;
    return status;
}

static lexpath_status normalize(rewriting *job, lexpath_str path)
{
    return (options.collapse ? lexpath_collapse : lexpath_normalize)(options.dialect, path,
                                                                     &job->result);
}

int run_normalize(void)
{
    return rewrite_all((rewriting){.rewrite = normalize});
}

static lexpath_status resolve(rewriting *job, lexpath_str path)
{
    if (lexpath_starts_with_variable(options.dialect, path))
        return refuse(job, LEXPATH_E_SYNTAX, VARIABLE_ADVICE);
    return lexpath_resolve(options.dialect, job->base, path, &job->result);
}

int run_resolve(void)
{
    refuse_variable(lexpath_cstr(options.arguments[0]));
    return rewrite_with_base(resolve);
}

static lexpath_status join(rewriting *job, lexpath_str path)
{
    if (lexpath_starts_with_variable(options.dialect, path))
        return refuse(job, LEXPATH_E_SYNTAX, VARIABLE_ADVICE);
    lexpath_status status = lexpath_join(options.dialect, job->base, path, &job->result);
    return status || !options.collapse ? status : normalize(job, lexpath_buf_str(&job->result));
}

int run_join(void)
{
    refuse_variable(lexpath_cstr(options.arguments[0]));
    return rewrite_with_base(join);
}

static lexpath_status relative(rewriting *job, lexpath_str path)
{
    return lexpath_relative(options.dialect, job->base, path, &job->result);
}

int run_relative(void)
{
    return rewrite_with_base(relative);
}

static lexpath_status key(rewriting *job, lexpath_str path)
{
    return lexpath_key(options.dialect, path, &job->result);
}

int run_key(void)
{
    return rewrite_all((rewriting){key, .gives_key = true});
}

/* ---- rebase ---- */

static lexpath_dialect new_dialect;
static lexpath_str new_root;

/* -d holds for a root unless the root shows the other syntax. */
static lexpath_dialect dialect_of_root(const char *argument)
{
    lexpath_str root = lexpath_cstr(argument);
    if (root.size == 0)
        die("a root is empty: write . for the current folder");
    refuse_pasted_extras(root);
    refuse_variable(root);
    bool is_windows = lexpath_looks_like_windows(root);
    bool shows_syntax = is_windows || (starts_with(root, "/") && !starts_with(root, "//"));
    if (!options.dialect_is_given && !shows_syntax &&
        (strchr(argument, '\\') || starts_with(root, "//") ||
         (root.size == 2 && is_letter(argument[0]) && argument[1] == ':')))
        die("'%s' may be a Windows root: write it as C:\\ or \\\\server are written, or name its dialect with -d",
            shown(root));
    lexpath_dialect dialect =
        options.dialect_is_given && (!shows_syntax || is_windows == has_windows_syntax())
            ? options.dialect
        : is_windows ? LEXPATH_WINDOWS
                     : LEXPATH_POSIX;
    if (lexpath_hazard(dialect, root))
        die("'%s': %s", shown(root), lexpath_status_message(lexpath_hazard(dialect, root)));
    return dialect;
}

static lexpath_status rebase(rewriting *job, lexpath_str path)
{
    if (!has_windows_syntax() && lexpath_looks_like_windows(path))
        return refuse(job, LEXPATH_E_ANCHOR,
                      "it looks like a Windows path, and the first root does not");
    lexpath_status status =
        lexpath_rebase(options.dialect, job->base, path, new_dialect, new_root, &job->result);
    if (status == LEXPATH_E_ANCHOR && !lexpath_is_within(options.dialect, path, job->base))
        return refuse(job, status, "it is not within the first root");
    if (status == LEXPATH_E_TRAVERSAL)
        return refuse(
            job, status,
            "it holds '..'. If no link is in the way, put 'lexpath normalize --collapse' before this");
    if (status == LEXPATH_E_UNSPELLABLE)
        return refuse(
            job, status,
            "one of its names would mean something else under the new root: 'lexpath check' shows which");
    return status;
}

int run_rebase(void)
{
    new_root = lexpath_cstr(options.arguments[1]);
    new_dialect = dialect_of_root(options.arguments[1]);
    options.dialect = dialect_of_root(options.arguments[0]);
    options.dialect_is_given = true;
    return rewrite_all((rewriting){rebase, 2, .base = lexpath_cstr(options.arguments[0])});
}

/* ---- expand ---- */

/* The last --var of a name holds. Windows ignores case in these names, as in %AppData%. */
static bool look_up(lexpath_str name, lexpath_str *value, void *context)
{
    (void)context;
    lexpath_dialect rule = has_windows_syntax() ? LEXPATH_WINDOWS : LEXPATH_POSIX;
    bool is_known = false;
    for (size_t at = 0; at < options.variables.size;) {
        bool matches = lexpath_names_equal(rule, read_sized(&options.variables, &at), name);
        lexpath_str text = read_sized(&options.variables, &at);
        *value = matches ? text : *value;
        is_known |= matches;
    }
    return is_known;
}

static lexpath_status expand(rewriting *job, lexpath_str path)
{
    static text_buffer message;
    lexpath_error error;
    lexpath_status status =
        lexpath_expand(options.dialect, path, look_up, NULL, &job->result, &error);
    if (!status)
        return status;
    message.size = 0;
    append_format(&message, "at position %zu: %s%s", error.position + 1, error.message,
                  status == LEXPATH_E_NOT_FOUND ? ". Give it one with --var" : "");
    return refuse(job, status, message.data);
}

int run_expand(void)
{
    for (size_t at = 0; at < options.variables.size;) {
        read_sized(&options.variables, &at);
        lexpath_str value = read_sized(&options.variables, &at);
        if (needs_windows_dialect(value))
            die("'%s' " WINDOWS_ADVICE, shown(value));
    }
    return rewrite_all((rewriting){.rewrite = expand});
}
