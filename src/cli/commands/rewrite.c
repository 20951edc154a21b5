/* normalize, resolve, relative, key and convert: each prints a result for each path. */
#include "../input/listing.h"
#include "commands.h"

#include <strings.h>

typedef struct rewriting {
    lexpath_status (*rewrite)(struct rewriting *job, lexpath_str path);
    const char *field;
    lexpath_str base;
    lexpath_wsl wsl;
    lexpath_buf result;
    lexpath_error error;
    int exit_status;
} rewriting;

static void print_result(const rewriting *job, lexpath_str path)
{
    static text_buffer hex;
    lexpath_str result = lexpath_buf_str(&job->result);
    if (strcmp(job->field, "key") == 0) {
        hex.size = 0;
        append_hex(&hex, result);
        result = text_of(&hex);
    }
    if (options.json)
        print_json(json_pack("{soso}", "input", json_path(path), job->field, json_path(result)));
    else
        print_path_record(result);
}

static void rewrite_one(lexpath_str path, const line_reader *from, void *context)
{
    rewriting *job = context;
    job->error.message = NULL;
    if (from && !path.size) { /* with -z, so that the records stay in step */
        if (options.json)
            print_json(json_pack("{ssss}", "input", "", job->field, ""));
        else
            end_record();
        return;
    }
    lexpath_status status = job->rewrite(job, path);
    if (!status) {
        print_result(job, path);
        return;
    }
    if (options.json)
        print_json(
            json_pack("{soss}", "input", json_path(path), "error", lexpath_status_name(status)));
    complain("%s'%s': %s", place_in(from), shown(path),
             job->error.message ? job->error.message : lexpath_status_message(status));
    job->exit_status = EXIT_TROUBLE;
}

static int rewrite_all(lexpath_status (*rewrite)(rewriting *, lexpath_str), const char *field,
                       bool has_base)
{
    rewriting job = {.rewrite = rewrite, .field = field};
    job.wsl = (lexpath_wsl){lexpath_cstr(options.mount_root), lexpath_cstr(options.distro)};
    if (has_base)
        job.base = path_argument(options.arguments[0]);
    for (size_t i = has_base; i < options.argument_count; i++)
        path_argument(options.arguments[i]);
    for (size_t i = has_base; i < options.argument_count; i++) {
        if (strcmp(options.arguments[i], "-") == 0)
            read_listing("-", true, rewrite_one, &job);
        else
            rewrite_one(lexpath_cstr(options.arguments[i]), NULL, &job);
    }
    if (options.argument_count == has_base)
        read_listing("-", true, rewrite_one, &job);
    lexpath_buf_free(&job.result);
    return job.exit_status;
}

static lexpath_status normalize(rewriting *job, lexpath_str path)
{
    return (options.collapse ? lexpath_collapse : lexpath_normalize)(options.dialect, path,
                                                                     &job->result);
}

static lexpath_status resolve(rewriting *job, lexpath_str path)
{
    return lexpath_resolve(options.dialect, job->base, path, &job->result);
}

static lexpath_status relative(rewriting *job, lexpath_str path)
{
    return lexpath_relative(options.dialect, job->base, path, &job->result);
}

static lexpath_status key(rewriting *job, lexpath_str path)
{
    return lexpath_key(options.dialect, path, &job->result);
}

/* Every form goes by way of a Windows path. A relative path is in the form that is not the target.
 */
static lexpath_status to_windows(rewriting *job, lexpath_str path)
{
    if (path.size >= strlen("file:") && strncasecmp(path.data, "file:", strlen("file:")) == 0)
        return lexpath_uri_to_windows(path, &job->result, &job->error);
    lexpath_anchor anchor = lexpath_split(LEXPATH_WINDOWS, path).anchor;
    bool is_linux = (anchor == LEXPATH_ANCHOR_ROOT && path.data[0] == '/') ||
                    (anchor == LEXPATH_ANCHOR_RELATIVE && strcmp(options.target, "windows") == 0);
    if (is_linux || path.size == 0)
        return lexpath_wsl_to_windows(path, &job->wsl, &job->result, &job->error);
    return lexpath_normalize(LEXPATH_WINDOWS, path, &job->result);
}

static lexpath_status to_uri(rewriting *job, lexpath_str path)
{
    lexpath_status status = to_windows(job, path);
    return status
               ? status
               : lexpath_windows_to_uri(lexpath_buf_str(&job->result), &job->result, &job->error);
}

static lexpath_status to_wsl(rewriting *job, lexpath_str path)
{
    if (starts_with(path, "/") &&
        lexpath_split(LEXPATH_WINDOWS, path).anchor == LEXPATH_ANCHOR_ROOT)
        return lexpath_normalize(LEXPATH_POSIX, path, &job->result);
    lexpath_status status = to_windows(job, path);
    return status ? status
                  : lexpath_windows_to_wsl(lexpath_buf_str(&job->result), &job->wsl, &job->result,
                                           &job->error);
}

int run_normalize(void)
{
    return rewrite_all(normalize, "path", false);
}

int run_resolve(void)
{
    return rewrite_all(resolve, "path", true);
}

int run_relative(void)
{
    return rewrite_all(relative, "path", true);
}

int run_key(void)
{
    return rewrite_all(key, "key", false);
}

int run_convert(void)
{
    const char *target = options.target ? options.target : "";
    options.dialect = LEXPATH_WINDOWS; /* for reading a listing */
    if (strcmp(target, "windows") == 0)
        return rewrite_all(to_windows, "path", false);
    if (strcmp(target, "uri") == 0)
        return rewrite_all(to_uri, "path", false);
    if (strcmp(target, "wsl") == 0)
        return rewrite_all(to_wsl, "path", false);
    die("convert needs --to with one of windows, uri, wsl");
}
