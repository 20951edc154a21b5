/* The splitter cuts each alternative into names, so a pattern is cleaned exactly as a path is. */
#include "glob/braces.h"
#include "glob/pattern.h"

typedef struct {
    lexpath_dialect dialect;
    lexpath_str base;
    lexpath_anchor anchor; /* of the glob as it is written */
    lxp_arena *arena;
    lxp_pattern **end;
    lexpath_error *error;
    lexpath_status status;
    lxp_alternative alternative; /* with its text in the arena */
} compiler;

/* `cause` points into the alternative. */
static bool fail(compiler *in, lexpath_status status, const char *cause, const char *message)
{
    size_t position = cause ? in->alternative.origins[cause - in->alternative.text.data] : 0;
    in->status = lxp_fail(in->error, status, position, message);
    return false;
}

static void *allocate(compiler *in, size_t count, size_t size)
{
    void *memory = in->status ? NULL : lxp_arena_take(in->arena, count, size);
    if (!memory && !in->status)
        fail(in, LEXPATH_E_MEMORY, NULL, NULL);
    return memory;
}

/* ---- A name with wildcards ---- */

static bool is_wildcard(char c)
{
    return c == '*' || c == '?' || c == '[';
}

static bool has_wildcard(lexpath_str name)
{
    return lxp_has_byte(name, '*') || lxp_has_byte(name, '?') || lxp_has_byte(name, '[');
}

static void add_token(lxp_tokens *tokens, lxp_token token)
{
    tokens->at[tokens->count++] = token;
}

static void add_chars(lxp_tokens *tokens, lexpath_str text, lxp_name_rule rule)
{
    char folded[LXP_MAX_FOLDED_SIZE];
    if (rule == LXP_UNICODE_CASE)
        text = (lexpath_str){folded, lxp_fold_and_compose(text, folded)};
    for (size_t at = 0; at < text.size;) {
        lxp_char c = lxp_next_char(text, &at);
        add_token(tokens, (lxp_token){.c = rule == LXP_WINDOWS_CASE ? lxp_fold_ntfs(c) : c});
    }
}

static void add_letters(lxp_tokens *tokens, lexpath_str text, lexpath_dialect dialect)
{
    lxp_letters letters;
    lxp_read_letters(lxp_possible_rule(dialect), text, &letters);
    for (size_t at = 0; at < letters.size; at++)
        if (lxp_loosen(&letters, at) != LXP_IGNORED)
            add_token(tokens,
                      (lxp_token){LXP_CHAR, lxp_loosen(&letters, at),
                                  lxp_is_windows(dialect) && lxp_may_be_non_ascii(&letters, at)});
}

/* Takes the text up to the next wildcard or escape, and an escaped character at its start. */
static bool compile_literal(compiler *in, lxp_wildcard *wildcard, lexpath_str *name)
{
    bool windows = lxp_is_windows(in->dialect);
    *name = lxp_after(*name, lxp_is_escape(windows, *name, 0, "*?["));
    lexpath_str text = lxp_before(*name, 1);
    while (text.size < name->size && !is_wildcard(name->data[text.size]) &&
           !lxp_is_escape(windows, *name, text.size, "*?["))
        text.size++;
    if (lxp_is_overlong(text))
        return fail(in, LEXPATH_E_LIMIT, text.data, "over 1024 characters stand beside a wildcard");
    add_chars(&wildcard->exact, text, LXP_EXACT_BYTES);
    add_chars(&wildcard->folded, text, lxp_certain_rule(in->dialect));
    if (lxp_possible_rule(in->dialect) != LXP_EXACT_BYTES)
        add_letters(&wildcard->loose, text, in->dialect);
    *name = lxp_after(*name, text.size);
    return true;
}

/* Takes what is between the brackets. */
static bool compile_set(compiler *in, lxp_set *set, lexpath_str text)
{
    lxp_range *range = allocate(in, text.size, sizeof *range);
    *set = (lxp_set){.ranges = range, .negated = text.data[0] == '!' || text.data[0] == '^'};
    for (size_t at = set->negated; range && at < text.size; range++, set->count++) {
        const char *start = text.data + at;
        range->first = range->last = lxp_next_char(text, &at);
        if (range->first == '[' && at + 1 < text.size && text.data[at] == ':')
            return fail(in, LEXPATH_E_SYNTAX, start,
                        "there are no named classes: write a range like [a-z]");
        if (at + 1 < text.size && text.data[at] == '-') {
            at++;
            range->last = lxp_next_char(text, &at);
        }
        if (range->last < range->first)
            return fail(in, LEXPATH_E_SYNTAX, start, "this range runs backwards");
        set->has_non_ascii |= range->last >= 0x80;
    }
    if (range && lxp_is_windows(in->dialect))
        set->letters = lxp_letters_of_set(in->dialect, set);
    return range != NULL;
}

/* Two stars that only braces bring together, as in `*{*,a}`, are not `**`. */
static bool starts_with_two_stars(const compiler *in, lexpath_str text)
{
    const uint32_t *origin = &in->alternative.origins[text.data - in->alternative.text.data];
    return lxp_starts_with(text, "**") && origin[1] == origin[0] + 1;
}

/* Takes one `*`, `?` or set. */
static bool compile_special(compiler *in, lxp_wildcard *wildcard, lexpath_str *name,
                            size_t *set_count)
{
    if (starts_with_two_stars(in, *name))
        return fail(in, LEXPATH_E_SYNTAX, name->data, "'**' must be a whole name, as in **/*.txt");
    lxp_token token = {.kind = name->data[0] == '*' ? LXP_STAR : LXP_ANY_CHAR};
    size_t size = 1;
    if (name->data[0] == '[') {
        size = lxp_set_size(lxp_is_windows(in->dialect), *name);
        token = (lxp_token){.kind = LXP_SET, .c = (lxp_char)(*set_count)++};
        if (!size)
            return fail(in, LEXPATH_E_SYNTAX, name->data, "this '[' is not closed within its name");
        if (!compile_set(in, &wildcard->sets[token.c], (lexpath_str){name->data + 1, size - 2}))
            return false;
    }
    add_token(&wildcard->exact, token);
    add_token(&wildcard->folded, token);
    add_token(&wildcard->loose, token);
    *name = lxp_after(*name, size);
    return true;
}

static bool compile_wildcard(compiler *in, lxp_wildcard *wildcard, lexpath_str name)
{
    /* A byte folds to at most two characters, and a set takes at least three bytes. */
    lxp_token *tokens = allocate(in, 5 * name.size, sizeof *tokens);
    if (lxp_has_byte(name, '['))
        wildcard->sets = allocate(in, name.size / 3 + 1, sizeof *wildcard->sets);
    if (in->status)
        return false;
    wildcard->exact.at = tokens;
    wildcard->folded.at = tokens + name.size;
    wildcard->loose.at = tokens + 3 * name.size;
    for (size_t set_count = 0; name.size;)
        if (!(is_wildcard(name.data[0]) ? compile_special(in, wildcard, &name, &set_count)
                                        : compile_literal(in, wildcard, &name)))
            return false;
    return true;
}

/* ---- An alternative ---- */

static bool compile_step(compiler *in, lxp_step *step, const lxp_name *name)
{
    step->name = *name;
    step->loose_name = lxp_classify_name(in->dialect, name);
    lxp_hash_of(in->dialect, &step->loose_name);
    if (!has_wildcard(name->text))
        step->kind = LXP_NAME;
    else if (name->text.size == 2 && starts_with_two_stars(in, name->text))
        step->kind = LXP_ANY_NAMES;
    else
        step->kind = LXP_WILDCARD;
    if (step->kind == LXP_WILDCARD && lxp_is_windows(in->dialect) &&
        (lxp_ends_in_dot_or_space(name->text) || name->text.data[name->text.size - 1] == ':'))
        return fail(in, LEXPATH_E_SYNTAX, name->text.data + name->text.size,
                    "a Windows name with wildcards cannot end in a dot, space or colon");
    return step->kind != LXP_WILDCARD || compile_wildcard(in, &step->wildcard, name->text);
}

static bool check_anchor_and_hazards(compiler *in, lxp_path names)
{
    lxp_path ahead = names;
    lxp_volume volume = lxp_take_volume(&ahead);
    lexpath_str drive =
        names.anchor == LEXPATH_ANCHOR_DEVICE && volume.count ? volume.names[0].text : names.drive;
    for (lxp_name name; lxp_take_first(&names, &name);)
        if (lxp_hazards_of_name(&names, &name) & LXP_ESCAPES)
            return fail(in, lxp_hazard_status(lxp_hazards_of_name(&names, &name)), name.text.data,
                        NULL);
    if (has_wildcard(drive) || names.anchor != in->anchor)
        return fail(in, LEXPATH_E_SYNTAX, drive.data,
                    "a drive or device cannot be a wildcard: start with ** to match any");
    if (in->base.size && names.anchor != LEXPATH_ANCHOR_RELATIVE)
        return fail(in, LEXPATH_E_ANCHOR, NULL, "a pattern below a base must be relative");
    return true;
}

/* Takes the anchor and the names before the first wildcard. */
static lxp_path take_literal_root(lxp_path *names)
{
    lxp_path root = *names;
    lxp_path ahead = *names;
    for (lxp_name name; lxp_take_first(&ahead, &name); *names = ahead) {
        if (has_wildcard(name.text)) {
            root.rest.size = (size_t)(name.text.data - root.rest.data);
            break;
        }
    }
    return root;
}

static lxp_pattern *add_pattern(compiler *in, lxp_pattern model)
{
    lxp_pattern *added = allocate(in, 1, sizeof *added);
    if (added) {
        *added = model;
        *in->end = added;
        in->end = &added->next;
    }
    return added;
}

/* What lxp_find_root_places does for \\srv@SSL\DavWWWRoot, for a server with wildcards. */
static void add_webdav_alias(compiler *in, lxp_pattern alias)
{
    lxp_name host = {.text = lxp_webdav_host(alias.steps[0].name.text)};
    size_t dropped =
        alias.step_count > 1 && lxp_is_webdav_root(in->dialect, alias.steps[1].name.text);
    if (host.text.size == 0 || (!dropped && host.text.size == alias.steps[0].name.text.size))
        return;
    const lxp_step *kept = alias.steps + dropped;
    alias.step_count -= dropped;
    alias.steps = allocate(in, alias.step_count, sizeof *alias.steps);
    if (alias.steps) {
        memcpy(alias.steps + 1, kept + 1, (alias.step_count - 1) * sizeof *kept);
        compile_step(in, alias.steps, &host);
        add_pattern(in, alias);
    }
}

/* Adds the pattern as it is written, and again for each other place of its root. */
static void add_at_each_place(compiler *in, lxp_pattern pattern)
{
    lxp_places places;
    lxp_find_root_places(in->dialect, &pattern.root.path, &places);
    pattern.whereabouts =
        places.whereabouts > pattern.whereabouts ? places.whereabouts : pattern.whereabouts;
    bool has_wild_server = pattern.root.path.anchor == LEXPATH_ANCHOR_UNC &&
                           pattern.root_depth == 0 && pattern.steps[0].kind == LXP_WILDCARD;
    add_pattern(in, pattern);
    pattern.is_alias = true;
    if (has_wild_server)
        add_webdav_alias(in, pattern);
    for (const lxp_place *place = places.at; place < places.at + places.count; place++) {
        pattern.root = *place;
        /* Any server will do for one with wildcards. */
        pattern.steps += place->on_any_server && has_wild_server;
        pattern.step_count -= place->on_any_server && has_wild_server;
        if (place->depth || place->has_lead || place->on_any_server)
            add_pattern(in, pattern);
    }
}

static void compile_pattern(compiler *in)
{
    lxp_path names = lxp_path_from(in->dialect, in->alternative.text);
    if (!check_anchor_and_hazards(in, names))
        return;
    lxp_places places;
    lxp_find_places(in->dialect, &names, &places);
    lxp_pattern pattern = {
        .dialect = in->dialect,
        .any_anchor = !in->base.size && starts_with_two_stars(in, in->alternative.text),
        .whereabouts = places.whereabouts >= LXP_ANYWHERE ? LXP_ANYWHERE : LXP_FIXED,
    };
    pattern.root.path =
        in->base.size ? lxp_path_from(in->dialect, in->base) : take_literal_root(&names);
    pattern.root_depth = lxp_count_names(pattern.root.path);
    pattern.steps = allocate(in, lxp_count_names(names) + 1, sizeof *pattern.steps);
    for (lxp_name name; !in->status && lxp_take_first(&names, &name);) {
        if (pattern.step_count == LXP_MAX_STEPS)
            fail(in, LEXPATH_E_LIMIT, name.text.data, "over 8192 names follow a wildcard");
        else
            compile_step(in, &pattern.steps[pattern.step_count++], &name);
    }
    if (!in->status)
        add_at_each_place(in, pattern);
}

static lexpath_status add_alternative(const lxp_alternative *alternative, void *context)
{
    compiler *in = context;
    in->alternative =
        (lxp_alternative){lxp_arena_copy(in->arena, alternative->text), alternative->origins};
    if (in->alternative.text.data)
        compile_pattern(in);
    else
        fail(in, LEXPATH_E_MEMORY, NULL, NULL);
    return in->status;
}

lexpath_status lxp_compile_glob(lexpath_dialect dialect, lexpath_str base, lexpath_str glob,
                                lxp_arena *arena, lxp_pattern **first, lexpath_error *error)
{
    lexpath_status status = lxp_prepare_possible(dialect);
    if (status)
        return lxp_fail(error, status, 0, NULL);
    if (glob.size == 0)
        return lxp_fail(error, LEXPATH_E_EMPTY, 0, "the pattern is empty");
    status = lxp_hazard_status(lxp_hazards(lxp_path_from(dialect, base)) & LXP_ESCAPES);
    if (status)
        return lxp_fail(error, status, 0, "the base holds '..' or a NUL");
    compiler in = {.dialect = dialect,
                   .base = lxp_arena_copy(arena, base),
                   .anchor = lxp_path_from(dialect, glob).anchor,
                   .arena = arena,
                   .end = first,
                   .error = error};
    if (!in.base.data)
        return lxp_fail(error, LEXPATH_E_MEMORY, 0, NULL);
    return lxp_expand_braces(lxp_is_windows(dialect), glob, add_alternative, &in, error);
}
