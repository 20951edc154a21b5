/* The reader ends the process at a bad listing, so the linker sends its exit here. */
#include "cli/input/listing.h"
#include "fuzz.h"

#include <setjmp.h>
#include <unistd.h>

static jmp_buf after_exit;
static listing *reader;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's names */
void __real_open_source(source *in, const char *name, const char *encoding, bool is_literal);
void __wrap_open_source(source *in, const char *name, const char *encoding, bool is_literal);
void __real__Exit(int status);
void __wrap__Exit(int status);

void __wrap_open_source(source *in, const char *name, const char *encoding, bool is_literal)
{
    reader = (listing *)in;
    __real_open_source(in, name, encoding, is_literal);
}

void __wrap__Exit(int status)
{
    if (!reader)
        __real__Exit(status);
    close_listing(reader);
    longjmp(after_exit, 1);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void quote_and_read_back(lexpath_str path, const line_reader *from, void *context)
{
    static text_buffer quoted;
    static text_buffer scratch;
    (void)context;
    REQUIRE(path.size > 0 && from->line > 0);
    quoted.size = 0;
    append_quoted(&quoted, path);
    lexpath_str text = text_of(&quoted);
    REQUIRE(!is_unsafe_to_show(text));
    unquoting result = unquote(&text, listing_syntax(reader), &scratch);
    REQUIRE(result == UNQUOTED ? same_text(text, path)
                               : result == AMBIGUOUS_QUOTES && has_windows_syntax());
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const encodings[] = {NULL,       NULL,       "utf-8", "utf-16le",
                                            "utf-16be", "utf-32le", "cp850", "shift_jis"};
    static FILE *file;
    file = file ? file : tmpfile();
    fuzz_input input = read_input(data, size);
    if (size == 0)
        return 0;
    REQUIRE(dup2(fileno(file), STDIN_FILENO) == STDIN_FILENO && ftruncate(STDIN_FILENO, 0) == 0);
    REQUIRE(pwrite(STDIN_FILENO, input.rest.data, input.rest.size, 0) >= 0 &&
            lseek(STDIN_FILENO, 0, SEEK_SET) == 0);
    options =
        (command_line){"uniq", input.dialect, .dialect_is_given = data[0] & 4, .zero = data[0] & 8};
    options.listings.encoding = encodings[data[0] >> 5];
    options.listings.columns = data[0] % 32 == 17 ? "size,md5,path" : NULL;
    if (!setjmp(after_exit))
        read_listing("/dev/stdin", false, quote_and_read_back, NULL);
    reader = NULL;
    return 0;
}
