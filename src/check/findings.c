/* Turns the faults, collisions and lengths of new names into findings, and hands those out. */
#include "check/check.h"

typedef struct {
    lexpath_check *check;
    const lxp_listed_path *path;
    const lxp_listed_step *step; /* the name at hand */
    const char *copy;            /* of the path, once a finding needs it */
    bool failed;
} finder;

static bool is_same_but_for_systems(const lxp_found *a, const lxp_found *b)
{
    return a->node == b->node && a->rival == b->rival && a->finding.cause == b->finding.cause &&
           a->finding.character == b->finding.character &&
           a->finding.measure == b->finding.measure && a->finding.length == b->finding.length &&
           a->finding.limit == b->finding.limit;
}

static bool make_room(finder *job)
{
    lexpath_check *check = job->check;
    const lxp_listed_path *path = job->path;
    if (!job->copy)
        job->copy = lxp_arena_copy(&check->tree.arena,
                                   lxp_before(path->text,
                                              lxp_end_of_step(path, &path->steps[path->count - 1])))
                        .data;
    if (!job->copy || check->found_count < check->found_capacity)
        return job->copy;
    lxp_found *grown = realloc(check->found, (2 * check->found_count + 16) * sizeof *grown);
    if (!grown)
        return false;
    check->found = grown;
    check->found_capacity = 2 * check->found_count + 16;
    return true;
}

/* The rival lies in the same folder, so its path starts as this one does. */
static lexpath_str path_of_rival(const finder *job, const lxp_listed *rival)
{
    size_t start = lxp_end_of_step(job->path, job->step) - job->step->text.size;
    char *text = lxp_arena_take(&job->check->tree.arena, start + rival->size, 1);
    if (text) {
        memcpy(text, job->copy, start);
        memcpy(text + start, rival->text, rival->size);
    }
    return (lexpath_str){text, start + rival->size};
}

static void add(finder *job, size_t system, lexpath_finding finding, const lxp_listed *rival)
{
    lexpath_check *check = job->check;
    lxp_found found = {finding, job->step->node, rival};
    found.finding.systems = 1U << system;
    for (size_t i = check->found_count; i-- && check->found[i].node == found.node;) {
        if (is_same_but_for_systems(&check->found[i], &found)) {
            check->found[i].finding.systems |= found.finding.systems;
            return;
        }
    }
    job->failed = job->failed || !make_room(job);
    if (job->failed)
        return;
    found.finding.path = (lexpath_str){job->copy, lxp_end_of_step(job->path, job->step)};
    if (rival)
        found.finding.other = path_of_rival(job, rival);
    job->failed = rival && !found.finding.other.data;
    check->found[check->found_count++] = found;
}

static bool is_asked(const lexpath_check *check, size_t system)
{
    return check->systems >> system & 1;
}

/* ---- Collisions ---- */

static lexpath_normal_form form_of(lexpath_str name)
{
    return lxp_is_normalized(name, true)    ? LEXPATH_NFC
           : lxp_is_normalized(name, false) ? LEXPATH_NFD
                                            : LEXPATH_MIXED_FORM;
}

static lexpath_finding describe_collision(lxp_collision_rule rule, lexpath_str a, lexpath_str b)
{
    if (rule == LXP_AS_ON_WINDOWS && !lexpath_names_equal(LEXPATH_WINDOWS, a, b))
        return (lexpath_finding){.cause = LEXPATH_COLLIDES_BY_TRIMMING};
    if (rule == LXP_AS_ON_WINDOWS || !lxp_same_but_for_normalization(a, b))
        return (lexpath_finding){.cause = LEXPATH_COLLIDES_BY_CASE};
    lexpath_finding finding = {.cause = LEXPATH_COLLIDES_BY_NORMALIZATION,
                               .forms = {form_of(a), form_of(b)}};
    lxp_char *chars = finding.first_difference;
    for (size_t ours = 0, theirs = 0; chars[0] == chars[1] && ours < a.size && theirs < b.size;) {
        chars[0] = lxp_next_char(a, &ours);
        chars[1] = lxp_next_char(b, &theirs);
    }
    return finding;
}

static void add_collisions(finder *job, const lxp_neighbours *met)
{
    for (size_t system = 0; system < LXP_SYSTEM_COUNT; system++) {
        lxp_collision_rule rule = lxp_systems[system].collides;
        const lxp_listed *rival =
            is_asked(job->check, system) && rule != LXP_NEVER ? met->rivals[rule] : NULL;
        if (rival && !rival->is_fixed)
            add(job, system, describe_collision(rule, job->step->text, lxp_text_of(rival)), rival);
    }
}

/* ---- Faults of one name ---- */

static lexpath_finding too_long(lexpath_measure measure, size_t length, size_t limit)
{
    return (lexpath_finding){
        .cause = LEXPATH_NAME_TOO_LONG, .measure = measure, .length = length, .limit = limit};
}

static lexpath_finding describe_fault(lxp_fault fault, const lxp_faults *faults, lexpath_str name)
{
    static const lexpath_cause causes[LXP_FAULT_COUNT] = {
        [LXP_DEVICE_NAME] = LEXPATH_RESERVED_NAME,
        [LXP_NUL] = LEXPATH_FORBIDDEN_CHARACTER,
        [LXP_FORBIDDEN] = LEXPATH_FORBIDDEN_CHARACTER,
        [LXP_UNASSIGNED] = LEXPATH_FORBIDDEN_CHARACTER,
        [LXP_TRAILING_DOT_OR_SPACE] = LEXPATH_TRAILING_DOT_OR_SPACE,
        [LXP_ILL_FORMED] = LEXPATH_ILL_FORMED_NAME,
        [LXP_CONTROL] = LEXPATH_INVISIBLE_CHARACTER,
        [LXP_INVISIBLE] = LEXPATH_INVISIBLE_CHARACTER,
        [LXP_LEADING_SPACE] = LEXPATH_LEADING_SPACE,
        [LXP_SYNC_NAME] = LEXPATH_RESERVED_FOR_SYNC,
        [LXP_SYNC_WORD] = LEXPATH_RESERVED_FOR_SYNC,
    };
    if (fault == LXP_TOO_MANY_MARKS)
        return too_long(LEXPATH_MARKS_IN_A_ROW, faults->most_marks, LXP_MAX_MARKS);
    if (fault == LXP_TOO_MANY_UNITS)
        return too_long(LEXPATH_UNITS_IN_NAME, lxp_length_in(LXP_IN_UNITS, name),
                        LXP_MAX_NAME_SIZE);
    if (fault == LXP_TOO_MANY_BYTES)
        return too_long(LEXPATH_BYTES_IN_NAME, name.size, LXP_MAX_NAME_SIZE);
    lexpath_finding finding = {.cause = causes[fault]};
    if (finding.cause == LEXPATH_FORBIDDEN_CHARACTER ||
        finding.cause == LEXPATH_INVISIBLE_CHARACTER)
        finding.character = lxp_next_char(name, &(size_t){faults->at[fault]});
    return finding;
}

static void add_faults(finder *job)
{
    lxp_listed *node = job->step->node;
    lxp_faults faults;
    lxp_find_faults(job->step->text, job->check->faults & ~(unsigned)node->faults, &faults);
    node->faults |= (uint16_t)faults.found;
    for (lxp_fault fault = 0; faults.found >> fault; fault++)
        for (size_t system = 0; system < LXP_SYSTEM_COUNT; system++)
            if (is_asked(job->check, system) &&
                faults.found & lxp_systems[system].faults & LXP_BIT(fault))
                add(job, system, describe_fault(fault, &faults, job->step->text), NULL);
}

/* ---- Lengths of paths ---- */

typedef struct {
    size_t step; /* the first at which the path is too long, or the number of steps */
    size_t length;
} overflow;

static overflow find_overflow(const lexpath_check *check, const lxp_listed_path *path,
                              size_t system)
{
    size_t length = check->destination_size[system];
    size_t most = lxp_end_of_step(path, &path->steps[path->count - 1]) - path->root_text.size;
    if (!is_asked(check, system) || length + most <= check->max_path[system])
        return (overflow){path->count, 0};
    for (size_t i = 0; i < path->count; i++) {
        if (path->steps[i].node->is_fixed)
            continue;
        length += lxp_length_in(lxp_systems[system].unit, path->steps[i].text);
        if (length > check->max_path[system])
            return (overflow){i, length};
        length++;
    }
    return (overflow){path->count, 0};
}

static bool is_about_path(const lexpath_finding *finding)
{
    return finding->measure == LEXPATH_UNITS_IN_PATH || finding->measure == LEXPATH_BYTES_IN_PATH;
}

static void add_overflow(finder *job, size_t system, overflow over)
{
    bool is_in_bytes = lxp_systems[system].unit == LXP_IN_BYTES;
    lexpath_finding finding = too_long(is_in_bytes ? LEXPATH_BYTES_IN_PATH : LEXPATH_UNITS_IN_PATH,
                                       over.length, job->check->max_path[system]);
    job->step->node->is_too_long = true;
    finding.count_below = job->path->count - 1 - over.step;
    add(job, system, finding, NULL);
}

static size_t first_found_at(const lexpath_check *check, const lxp_listed *node)
{
    size_t low = 0;
    for (size_t high = check->found_count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (check->found[middle].node->index < node->index)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void lxp_count_below(lexpath_check *check, const lxp_listed_path *path, size_t first_new)
{
    for (size_t i = 0; check->found_count && i < first_new; i++) {
        const lxp_listed *node = path->steps[i].node;
        if (!node->is_too_long)
            continue;
        for (size_t at = first_found_at(check, node);
             at < check->found_count && check->found[at].node == node; at++)
            if (is_about_path(&check->found[at].finding))
                check->found[at].finding.count_below += path->count - first_new;
    }
}

/* ---- All of them ---- */

bool lxp_add_findings(lexpath_check *check, const lxp_listed_path *path, size_t first_new,
                      const lxp_neighbours *met)
{
    finder job = {.check = check, .path = path};
    overflow overflows[LXP_SYSTEM_COUNT];
    for (size_t system = 0; system < LXP_SYSTEM_COUNT; system++)
        overflows[system] = find_overflow(check, path, system);
    for (size_t i = first_new; i < path->count; i++) {
        job.step = &path->steps[i];
        lxp_listed *node = job.step->node;
        node->faults = i ? job.step[-1].node->faults : 0;
        if (node->is_fixed)
            continue;
        if (i == first_new && met->first_alike)
            add_collisions(&job, met);
        add_faults(&job);
        for (size_t system = 0; system < LXP_SYSTEM_COUNT; system++) {
            if (overflows[system].step == i)
                add_overflow(&job, system, overflows[system]);
        }
    }
    return !job.failed;
}

bool lexpath_check_get(const lexpath_check *check, size_t index, lexpath_finding *finding)
{
    if (index >= check->found_count)
        return false;
    const lxp_found *found = &check->found[index];
    *finding = found->finding;
    finding->file_and_folder =
        found->rival && found->rival->has_children != found->node->has_children;
    return true;
}

size_t lexpath_check_report(const lexpath_check *check, lexpath_reporter *report, void *context)
{
    lexpath_finding finding;
    for (size_t i = 0; report && lexpath_check_get(check, i, &finding); i++)
        report(&finding, context);
    return check->found_count;
}
