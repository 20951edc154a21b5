/* Turns the names of a pattern into steps. */
#include "glob/glob.h"

#include <stdlib.h>

enum { NONE = LXP_MAX_STEPS };

typedef struct {
    uint32_t fork;  /* the step that starts the alternative at hand */
    uint32_t jumps; /* the last jump to the closing brace, whose target is the one before */
    size_t position;
} open_brace;

typedef struct {
    lexpath_glob *glob;
    lexpath_error *error;
    lexpath_status status;
    size_t capacity, range_count;
    lxp_text name; /* what is left of the name at hand */
    size_t depth;
    open_brace *braces;
} compiler;

static size_t position_of(const compiler *in)
{
    return (size_t)(in->name.data - in->glob->text);
}

static void fail(compiler *in, lexpath_status status, size_t position, const char *message)
{
    if (!in->status)
        in->status = lxp_fail(in->error, status, position, message);
}

/* After a failure, this gives a spare step to write to. */
static lxp_step *emit(compiler *in, lxp_step_kind kind)
{
    lexpath_glob *glob = in->glob;
    if (glob->step_count == in->capacity)
        fail(in, LEXPATH_E_LIMIT, position_of(in), "the pattern needs over 8192 steps");
    lxp_step *step = &glob->steps[glob->step_count];
    *step = (lxp_step){.kind = kind, .position = position_of(in)};
    glob->step_count += !in->status;
    return step;
}

static uint32_t here(const compiler *in)
{
    return (uint32_t)in->glob->step_count;
}

static lxp_char take_char(compiler *in)
{
    size_t size = 0;
    lxp_char c = lxp_next_char(in->name, &size);
    in->name = lxp_after(in->name, size);
    return c;
}

static bool take_if(compiler *in, char wanted)
{
    bool found = in->name.size && in->name.data[0] == wanted;
    in->name = lxp_after(in->name, found);
    return found;
}

static bool is_special(const compiler *in, size_t at)
{
    return at < in->name.size && strchr(in->depth ? "*?[{,}" : "*?[{", in->name.data[at]);
}

/* A backslash that escapes nothing is itself, as in any POSIX name. */
static bool is_escape(const compiler *in, size_t at)
{
    return in->name.data[at] == '\\' && is_special(in, at + 1);
}

/* ---- Literal text ---- */

static void emit_chars(compiler *in, lexpath_str text)
{
    for (size_t at = 0; at < text.size && !in->status;)
        emit(in, LXP_CHAR)->c = lxp_next_char(lxp_narrow(text), &at);
}

/* Only a whole name is cut or found ill-formed, so the method is set here. */
static lexpath_str fold_literal(const compiler *in, lxp_folding *folding, lxp_text text)
{
    lexpath_dialect dialect = in->glob->dialect;
    lxp_method simple = dialect == LEXPATH_WINDOWS ? LXP_FOLD_NTFS : LXP_KEEP;
    lxp_start_folding_by(folding, lxp_is_unicode(dialect) ? LXP_FOLD_AND_COMPOSE : simple, text);
    return lxp_next_piece(folding);
}

static void compile_literal(compiler *in)
{
    size_t size = 0;
    while (size < in->name.size && !is_special(in, size) && !is_escape(in, size))
        size++;
    lxp_text text = lxp_before(in->name, size);
    if (lxp_measure_text(text).utf16_size > LXP_MAX_FOLDED_UNITS) {
        fail(in, LEXPATH_E_LIMIT, position_of(in), "over 1024 characters stand beside a wildcard");
        return;
    }
    lxp_folding folding;
    lexpath_str folded = fold_literal(in, &folding, text);
    if (folded.size == size && memcmp(folded.data, text.data, size) == 0) {
        emit_chars(in, folded);
    } else {
        lxp_step *choice = emit(in, LXP_IF_UNFOLDED);
        emit_chars(in, folded);
        lxp_step *jump = emit(in, LXP_JUMP);
        choice->target = here(in);
        emit_chars(in, lxp_str(text));
        jump->target = here(in);
    }
    in->name = lxp_after(in->name, size);
}

/* ---- Sets ---- */

static void compile_range(compiler *in)
{
    size_t position = position_of(in);
    lxp_range range;
    range.first = range.last = take_char(in);
    if (in->name.size >= 2 && in->name.data[1] != ']' && take_if(in, '-'))
        range.last = take_char(in);
    if (range.last < range.first)
        fail(in, LEXPATH_E_SYNTAX, position, "this range runs backwards");
    if (range.first == '[' && in->name.size > 1 && in->name.data[0] == ':' &&
        in->name.data[1] != ']')
        fail(in, LEXPATH_E_SYNTAX, position,
             "there are no named classes: write a range like [a-z]");
    in->glob->ranges[in->range_count++] = range;
}

static void compile_set(compiler *in)
{
    lxp_step *step = emit(in, LXP_SET);
    take_char(in);
    step->set.negated = take_if(in, '!') || take_if(in, '^');
    step->set.first = in->range_count;
    do {
        if (in->name.size == 0) {
            fail(in, LEXPATH_E_SYNTAX, step->position, "this '[' is not closed within its name");
            return;
        }
        compile_range(in);
    } while (!take_if(in, ']'));
    step->set.count = in->range_count - step->set.first;
}

/* ---- Braces, which may span names ---- */

static void open_braces(compiler *in)
{
    in->braces[in->depth++] = (open_brace){here(in), NONE, position_of(in)};
    emit(in, LXP_FORK);
}

static void start_alternative(compiler *in)
{
    open_brace *brace = &in->braces[in->depth - 1];
    uint32_t jump = here(in);
    emit(in, LXP_JUMP)->target = brace->jumps;
    in->glob->steps[brace->fork].target = here(in);
    *brace = (open_brace){here(in), jump, brace->position};
    emit(in, LXP_FORK);
}

static void close_braces(compiler *in)
{
    lxp_step *steps = in->glob->steps;
    open_brace brace = in->braces[--in->depth];
    if (brace.jumps == NONE) {
        /* With no comma they are text, as in the name of a GUID. */
        steps[brace.fork].kind = LXP_CHAR;
        steps[brace.fork].c = '{';
        emit(in, LXP_CHAR)->c = '}';
        return;
    }
    steps[brace.fork].kind = LXP_JUMP;
    steps[brace.fork].target = brace.fork + 1;
    for (uint32_t jump = brace.jumps, before; jump != NONE; jump = before) {
        before = steps[jump].target;
        steps[jump].target = here(in);
    }
}

/* ---- Names ---- */

static void compile_special(compiler *in)
{
    switch (in->name.data[0]) {
    case '[':
        compile_set(in);
        return;
    case '*':
        if (in->name.size > 1 && in->name.data[1] == '*') {
            emit(in, LXP_ANY_NAMES);
            take_char(in);
        } else {
            emit(in, LXP_STAR);
        }
        break;
    case '?':
        emit(in, LXP_ANY_CHAR);
        break;
    case '{':
        open_braces(in);
        break;
    case ',':
        start_alternative(in);
        break;
    default:
        close_braces(in);
    }
    take_char(in);
}

bool lxp_has_wildcard(lxp_text name)
{
    size_t open = 0;
    for (size_t at = 0; at < name.size; at++) {
        char c = name.data[at];
        bool is_escaped = at > 0 && name.data[at - 1] == '\\';
        if (c == '*' || c == '?' || c == '[' || (c == ',' && open) || (c == '{' && is_escaped))
            return true;
        open += c == '{';
        open -= c == '}' && open;
    }
    return open > 0;
}

static void compile_name(compiler *in, const lxp_name *name)
{
    in->name = name->text;
    if (in->depth == 0 && !lxp_has_wildcard(name->text)) {
        emit(in, LXP_NAME)->name = *name;
        return;
    }
    while (in->name.size && !in->status) {
        if (is_special(in, 0)) {
            compile_special(in);
        } else if (is_escape(in, 0)) {
            take_char(in);
            emit(in, LXP_CHAR)->c = (uint8_t)in->name.data[0];
            take_char(in);
        } else {
            compile_literal(in);
        }
    }
    emit(in, LXP_END_OF_NAME);
}

lexpath_status lxp_compile_names(lexpath_glob *glob, lxp_path *names, size_t size,
                                 lexpath_error *error)
{
    /* A byte of the pattern folds to at most two characters, beside itself and two jumps. */
    compiler in = {.glob = glob, .error = error, .name = lxp_narrow(lexpath_cstr(glob->text))};
    in.capacity = size < LXP_MAX_STEPS / 6 ? 6 * size + 2 : LXP_MAX_STEPS;
    glob->steps = calloc(in.capacity + 1, sizeof *glob->steps);
    glob->ranges = calloc(memchr(glob->text, '[', size) ? size : 1, sizeof *glob->ranges);
    in.braces = calloc(in.capacity + 1, sizeof *in.braces);
    if (!glob->steps || !glob->ranges || !in.braces)
        fail(&in, LEXPATH_E_MEMORY, 0, NULL);
    for (lxp_name name; !in.status && lxp_take_first(names, &name);)
        compile_name(&in, &name);
    if (in.depth && !in.status)
        fail(&in, LEXPATH_E_SYNTAX, in.braces[0].position, "a '{' is not closed");
    if (!in.status)
        emit(&in, LXP_ACCEPT);
    free(in.braces);
    return in.status ? in.status : lxp_review_steps(glob, error);
}
