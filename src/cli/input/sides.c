#include "sides.h"

#include "listing.h"

#include <pthread.h>
#include <stddef.h>
#include <stdlib.h>

/* The first batch also shows the side's syntax. */
enum { BATCH_SIZE = 1000 };

typedef struct {
    size_t count;
    lexpath_line lines[BATCH_SIZE];
    size_t numbers[BATCH_SIZE];
    text_buffer bytes; /* of each line's path and checksums */
} batch;

typedef struct {
    lexpath_pairing *pairing;
    lexpath_side number;
    lexpath_str base;
    lexpath_dialect dialect;
    bool is_guessed_posix;
    uint32_t kinds;
    bool has_volume, has_backslash, has_slash;
    listing in;
} side;

static void note_syntax(side *job, lexpath_str path)
{
    job->has_volume |= lexpath_split(LEXPATH_WINDOWS, path).anchor >= LEXPATH_ANCHOR_DRIVE;
    job->has_backslash |= memchr(path.data, '\\', path.size) != NULL;
    job->has_slash |= memchr(path.data, '/', path.size) != NULL;
}

/* POSIX merges nothing, and so it hides nothing if the guess is wrong. */
static void start_side(side *job)
{
    const char *given = options.sides[job->number].dialect;
    bool is_drive = job->base.size == 2 && job->base.data[1] == ':';
    note_syntax(job, job->base);
    bool is_windows = job->has_volume || is_drive || (job->has_backslash && !job->has_slash);
    if (!given)
        job->dialect = has_windows_syntax() && is_windows ? LEXPATH_WINDOWS : LEXPATH_POSIX;
    job->is_guessed_posix = !given && has_windows_syntax() && !is_windows;
    must(lexpath_pairing_start(job->pairing, job->number, job->dialect, job->base));
}

static void read_batch(side *job, batch *next)
{
    const listed_path *entry = &job->in.entry;
    next->count = next->bytes.size = 0;
    for (; next->count < BATCH_SIZE && next_entry(&job->in); next->count++) {
        lexpath_line *line = &next->lines[next->count];
        next->numbers[next->count] = job->in.lines.line;
        line->path.size = entry->path.size;
        memcpy(&line->content, &entry->content, offsetof(lexpath_content, checksums));
        append(&next->bytes, entry->path);
        for (size_t i = 0; i < entry->content.checksum_count; i++) {
            lexpath_checksum checksum = line->content.checksums[i] = entry->content.checksums[i];
            append(&next->bytes, lexpath_bytes((const char *)checksum.bytes, checksum.size));
            job->kinds |= 1U << checksum.kind;
        }
    }
    /* Only now have the bytes stopped moving. */
    const char *bytes = next->bytes.data;
    for (lexpath_line *line = next->lines; line < next->lines + next->count; line++) {
        line->path.data = bytes;
        bytes += line->path.size;
        for (size_t i = 0; i < line->content.checksum_count; i++) {
            line->content.checksums[i].bytes = (const uint8_t *)bytes;
            bytes += line->content.checksums[i].size;
        }
    }
}

static void add_batch(side *job, const batch *next)
{
    size_t count = job->is_guessed_posix ? 0 : next->count;
    while (count < next->count && !lexpath_looks_like_windows(next->lines[count].path))
        count++;
    lexpath_status status =
        lexpath_pairing_add(job->pairing, job->number, next->lines, count, &count);
    if (count == next->count)
        return;
    char letter = "ab"[job->number];
    lexpath_str path = next->lines[count].path;
    job->in.lines.line = next->numbers[count];
    const char *place = place_in(&job->in.lines);
    if (!status)
        die("%s'%s' is a Windows path in a listing that starts like a POSIX one. Say which it is, "
            "with --dialect-%c windows or posix",
            place, shown(path), letter);
    if (status == LEXPATH_E_ANCHOR || status == LEXPATH_E_TRAVERSAL)
        die("%s'%s' is outside the base '%s'. Set --base-%c to the folder that was listed", place,
            shown(path), shown(job->base), letter);
    die("%s%s", place, lexpath_status_message(status));
}

/* Only a side that turns out to be Windows' is held to UTF-8. */
static void read_first_batch(side *job, batch *first)
{
    bool took_any_bytes = job->in.takes_any_bytes;
    job->in.takes_any_bytes = true;
    read_batch(job, first);
    for (size_t i = 0; i < first->count; i++)
        note_syntax(job, first->lines[i].path);
    start_side(job);
    job->in.takes_any_bytes = took_any_bytes || job->dialect == LEXPATH_POSIX;
    for (size_t i = 0; i < first->count; i++) {
        job->in.lines.line = first->numbers[i];
        refuse_code_page(&job->in, first->lines[i].path);
    }
}

static void read_side(side *job)
{
    batch *next = need(calloc(1, sizeof *next));
    read_first_batch(job, next);
    for (add_batch(job, next); next->count == BATCH_SIZE; add_batch(job, next))
        read_batch(job, next);
    free(next->bytes.data);
    free(next);
    close_listing(&job->in);
}

static void open_side(side *job)
{
    side_options given = options.sides[job->number];
    listing_options how = {given.how.encoding ? given.how.encoding : options.listings.encoding,
                           given.how.format ? given.how.format : options.listings.format,
                           given.how.columns ? given.how.columns : options.listings.columns};
    if (given.dialect && (lexpath_dialect_from_name(given.dialect, &job->dialect) ||
                          (job->dialect != LEXPATH_WINDOWS && job->dialect != LEXPATH_POSIX)))
        die("--dialect-%c is windows or posix", "ab"[job->number]);
    job->base = LEXPATH_LIT("");
    if (given.base)
        job->base = given.dialect ? lexpath_cstr(given.base) : path_argument(given.base);
    else if (options.sides[!job->number].base)
        job->base = LEXPATH_LIT(".");
    open_listing(&job->in, options.arguments[job->number], how);
    if (given.dialect)
        job->in.lines.is_windows = job->dialect == LEXPATH_WINDOWS;
    job->in.dialect_is_given |= given.dialect != NULL;
}

/* If both listings are at fault, it is always A's fault that is told. */
static pthread_mutex_t reading_a = PTHREAD_MUTEX_INITIALIZER;

static void wait_for_a(void)
{
    pthread_mutex_lock(&reading_a);
}

static void *read_side_b(void *job)
{
    before_dying = wait_for_a;
    ((side *)job)->in.lines.shows_progress = false;
    read_side(job);
    return NULL;
}

void read_sides(lexpath_pairing *pairing, side_content contents[2])
{
    side jobs[2] = {{.pairing = pairing, .number = LEXPATH_SIDE_A},
                    {.pairing = pairing, .number = LEXPATH_SIDE_B}};
    pthread_t thread;
    open_side(&jobs[0]);
    open_side(&jobs[1]);
    pthread_mutex_lock(&reading_a);
    int error = pthread_create(&thread, NULL, read_side_b, &jobs[1]);
    if (error)
        die("cannot start a thread: %s", strerror(error));
    read_side(&jobs[0]);
    pthread_mutex_unlock(&reading_a);
    pthread_join(thread, NULL);
    for (size_t i = 0; i < 2; i++)
        contents[i] = (side_content){jobs[i].kinds, jobs[i].in.format > PLAIN_LINES};
}
