/* What is wrong with a name, and on which system. */
#include "check/check.h"

enum { MAX_NAME_UNITS = 255, BOTH = LEXPATH_FOR_WINDOWS | LEXPATH_FOR_MACOS };

typedef struct {
    const lexpath_check *check;
    lexpath_reporter *report;
    void *context;
    const lxp_checked *name;
    size_t count;
} reporting;

static lexpath_str path_of(const lxp_checked *name)
{
    lexpath_str text = name->branch.name.text;
    return lexpath_bytes(name->path_start, (size_t)(text.data - name->path_start) + text.size);
}

static void found(reporting *out, lexpath_finding finding)
{
    finding.systems &= out->check->systems;
    finding.path = path_of(out->name);
    out->count += finding.systems != 0;
    if (finding.systems && out->report)
        out->report(&finding, out->context);
}

static lexpath_cause cause_of_collision(int system, lexpath_str a, lexpath_str b)
{
    if (system == LXP_ON_MACOS)
        return lxp_same_but_for_normalization(a, b) ? LEXPATH_COLLIDES_BY_NORMALIZATION
                                                    : LEXPATH_COLLIDES_BY_CASE;
    return lexpath_names_equal(LEXPATH_WINDOWS, a, b) ? LEXPATH_COLLIDES_BY_CASE
                                                      : LEXPATH_COLLIDES_BY_TRIMMING;
}

static void report_collisions(reporting *out)
{
    const lxp_checked *name = out->name;
    lexpath_finding on[LXP_SYSTEM_COUNT] = {0};
    for (int system = 0; system < LXP_SYSTEM_COUNT; system++) {
        const lxp_checked *rival = name->rivals[system];
        if (!rival)
            continue;
        on[system].systems = 1U << system;
        on[system].cause =
            cause_of_collision(system, name->branch.name.text, rival->branch.name.text);
        on[system].other = path_of(rival);
        on[system].file_and_folder = name->has_children != rival->has_children;
    }
    if (name->rivals[0] == name->rivals[1] && on[0].cause == on[1].cause) {
        on[0].systems |= on[1].systems;
        on[1].systems = 0;
    }
    found(out, on[0]);
    found(out, on[1]);
}

static bool is_keycap(lxp_char c)
{
    return c == '#' || c == '*' || lxp_is_digit(c);
}

/* Joiners and selectors are at home in emoji and in scripts such as Persian. A control that Windows
 * forbids has been reported there already. */
static void report_invisible(reporting *out, lexpath_str text)
{
    lxp_char previous = 0;
    for (size_t at = 0; at < text.size;) {
        lxp_char c = lxp_next_char(text, &at);
        bool shapes_previous = (previous >= 0x80 || is_keycap(previous)) && lxp_is_shaping(c);
        if ((c < ' ' || c > '~') && c < LXP_BAD_BYTE && c && lxp_is_invisible(c) &&
            !shapes_previous) {
            found(out, (lexpath_finding){.systems = c < ' ' ? LEXPATH_FOR_MACOS : BOTH,
                                         .cause = LEXPATH_INVISIBLE_CHARACTER,
                                         .character = c});
            return;
        }
        previous = c;
    }
}

static void report_if(reporting *out, bool is_so, unsigned systems, lexpath_cause cause)
{
    found(out, (lexpath_finding){.systems = is_so ? systems : 0, .cause = cause});
}

static void report_faults(reporting *out, lexpath_str text)
{
    report_if(out, lxp_is_dos_device(text), LEXPATH_FOR_WINDOWS, LEXPATH_RESERVED_NAME);
    size_t forbidden = lxp_find_forbidden(text);
    if (lxp_find(text, 0) < text.size)
        report_if(out, true, BOTH, LEXPATH_FORBIDDEN_CHARACTER);
    else if (forbidden < text.size)
        found(out, (lexpath_finding){.systems = LEXPATH_FOR_WINDOWS,
                                     .cause = LEXPATH_FORBIDDEN_CHARACTER,
                                     .character = lxp_byte(text, forbidden)});
    report_if(out, lxp_ends_in_dot_or_space(text), LEXPATH_FOR_WINDOWS,
              LEXPATH_TRAILING_DOT_OR_SPACE);
    lxp_measure measure = lxp_measure_text(text);
    report_if(out, !measure.well_formed, BOTH, LEXPATH_ILL_FORMED_NAME);
    report_invisible(out, text);
    report_if(out, measure.utf16_size > MAX_NAME_UNITS, BOTH, LEXPATH_NAME_TOO_LONG);
}

size_t lexpath_check_report(const lexpath_check *check, lexpath_reporter *report, void *context)
{
    reporting out = {check, report, context, NULL, 0};
    for (const lxp_addition *addition = check->first; addition; addition = addition->next) {
        for (out.name = addition->names; out.name < addition->names + addition->count; out.name++) {
            if (!out.name->is_file_name)
                continue;
            report_collisions(&out);
            report_faults(&out, out.name->branch.name.text);
        }
    }
    return out.count;
}
