/* Merges a portable profile with one platform's overlay, by that platform's rules, on any host. */
#include <jansson.h>
#include <lexpath/map.h>
#include <stdio.h>

enum { MAX_INCLUDE_DEPTH = 16 };

typedef struct {
    lexpath_dialect target;
    json_t *variables;
    lexpath_buf base, path;
    lexpath_map *grants; /* each value is a JSON array: the access, and the file that gave it */
    json_t *owned;       /* those arrays */
} merger;

static lexpath_str text_of(const json_t *string)
{
    return lexpath_bytes(json_string_value(string), json_string_length(string));
}

static const char *access_of(const json_t *grant)
{
    return json_string_value(json_array_get(grant, 0));
}

static bool fail(const char *file, const char *text, const char *message)
{
    fprintf(stderr, "%s: '%s': %s\n", file, text, message);
    return false;
}

static bool look_up(lexpath_str name, lexpath_str *value, void *variables)
{
    const json_t *found = json_object_getn(variables, name.data, name.size);
    *value = text_of(found);
    return json_is_string(found);
}

static bool locate(merger *job, const char *file, const char *declared, lexpath_buf *out)
{
    lexpath_error error;
    return !lexpath_locate(job->target, lexpath_buf_str(&job->base), lexpath_cstr(declared),
                           look_up, job->variables, out, &error) ||
           fail(file, declared, error.message);
}

static bool add_grant(merger *job, const char *file, const char *declared, const char *access)
{
    if (!access || (strcmp(access, "none") != 0 && strcmp(access, "read") != 0 &&
                    strcmp(access, "write") != 0))
        return fail(file, declared, "the access is none, read or write");
    if (!locate(job, file, declared, &job->path))
        return false;
    lexpath_str path = lexpath_buf_str(&job->path);
    lexpath_slot slot;
    lexpath_status status = lexpath_map_claim(job->grants, &path, 1, &slot);
    if (status)
        return fail(file, declared, lexpath_status_message(status));
    if (slot.is_new) {
        *slot.value = json_pack("[ss]", access, file);
        return json_array_append_new(job->owned, *slot.value) == 0;
    }
    if (strcmp(access_of(*slot.value), access) == 0)
        return true;
    fprintf(stderr, "%s has %s as %s, but %s has %s as %s\n", file, path.data, access,
            json_string_value(json_array_get(*slot.value, 1)), slot.path.data,
            access_of(*slot.value));
    return false;
}

static json_t *read_file(const char *file)
{
    json_error_t error;
    json_t *content = json_load_file(file, JSON_REJECT_DUPLICATES, &error);
    if (!content)
        fprintf(stderr, "%s: line %d: %s\n", file, error.line, error.text);
    return content;
}

static bool load(merger *job, const char *file, int depth);

/* An include is a path on this host, from the folder of the file that names it. */
static bool load_include(merger *job, const char *file, const char *include, int depth)
{
    if (depth == MAX_INCLUDE_DEPTH) {
        fprintf(stderr, "%s: includes are nested too deeply\n", file);
        return false;
    }
    lexpath_str folder = {0};
    lexpath_buf path = {0};
    lexpath_parent(lexpath_native_dialect(), lexpath_cstr(file), &folder);
    lexpath_status status =
        lexpath_join(lexpath_native_dialect(), folder, lexpath_cstr(include), &path);
    bool ok = status ? fail(file, include, lexpath_status_message(status))
                     : load(job, path.data, depth + 1);
    lexpath_buf_free(&path);
    return ok;
}

static bool load(merger *job, const char *file, int depth)
{
    json_t *profile = read_file(file);
    json_t *table = NULL;
    json_t *unused;
    const char *include = NULL;
    json_error_t error;
    bool ok = profile &&
              json_unpack_ex(profile, &error, JSON_STRICT, "{so s?s s?o s?o}", "access", &table,
                             "include", &include, "dialect", &unused, "variables", &unused) == 0;
    if (profile && (!ok || !json_is_object(table))) {
        fprintf(stderr, "%s: %s\n", file, ok ? "'access' is no table" : error.text);
        ok = false;
    }
    ok = ok && (!include || load_include(job, file, include, depth));
    const char *declared;
    json_t *access;
    json_object_foreach (table, declared, access)
        ok = ok && add_grant(job, file, declared, json_string_value(access));
    json_decref(profile);
    return ok;
}

static bool have_same_access(const lexpath_entry *entry, const lexpath_entry *above, void *context)
{
    (void)context;
    return strcmp(access_of(entry->value), access_of(above->value)) == 0;
}

static bool print_grant(const lexpath_entry *entry, void *context)
{
    (void)context;
    return printf("%s\t%s\n", access_of(entry->value), entry->path.data) > 0;
}

static bool merge(merger *job, const char *profile, const char *overlay, const json_t *settings)
{
    const char *dialect = json_string_value(json_object_get(settings, "dialect"));
    if (lexpath_dialect_from_name(dialect, &job->target))
        return fail(overlay, dialect ? dialect : "", "there is no such dialect");
    job->variables = json_object_get(settings, "variables");
    job->grants = lexpath_map_new(job->target);
    if (!job->grants || !locate(job, overlay, "${PROJECT}", &job->base) || !load(job, profile, 0) ||
        !load(job, overlay, 0))
        return false;
    lexpath_map_prune(job->grants, have_same_access, NULL);
    return lexpath_map_walk(job->grants, LEXPATH_SORTED_ORDER, print_grant, NULL) == LEXPATH_OK;
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: merge PROFILE.json OVERLAY.json\n", stderr);
        return 1;
    }
    merger job = {.owned = json_array()};
    json_t *settings = read_file(argv[2]);
    bool ok = settings && merge(&job, argv[1], argv[2], settings);
    lexpath_map_free(job.grants);
    lexpath_buf_free(&job.base);
    lexpath_buf_free(&job.path);
    json_decref(job.owned);
    json_decref(settings);
    return !ok;
}
