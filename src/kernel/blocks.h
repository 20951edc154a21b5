/* What the kernels are written in. The file that includes this has defined:
 *
 *   WIDTH          how many bytes a block has
 *   block          a GCC vector of that many bytes
 *   load_part      fewer bytes than that, padded with zeros, touching nothing after them
 *   shifted(b, n)  each byte moved 1 or 2 places on, with zeros before: "abc" becomes "\0ab"
 *   bits           a bit for each of the `flags` below, with the first lowest
 *
 * A comparison gives *flags*: a yes or no for each byte, which &, | and ~ combine. They are a block
 * of 0xFF and 0, unless the file defines HAS_OWN_FLAGS and the functions that this then leaves out.
 */
#include "kernel/kernel.h"

typedef uint64_t mask;

#ifndef HAS_OWN_FLAGS
typedef block flags;

LXP_HOT flags are_equal(block a, block b)
{
    return (flags)(a == b);
}

LXP_HOT flags are_less_signed(block a, block b)
{
    typedef int8_t signed_block __attribute__((vector_size(WIDTH)));
    return (flags)((signed_block)a < (signed_block)b);
}

LXP_HOT flags are_at_least(block a, block b)
{
    return (flags)(a >= b);
}

/* The bytes that come just after those with a yes. */
LXP_HOT flags after(flags these)
{
    return shifted(these, 1);
}

/* Zeros where there is a no. */
LXP_HOT block only(flags these, block bytes)
{
    return these & bytes;
}
#endif

/* From a table, since GCC would build each constant anew in three instructions. */
LXP_HOT block all(unsigned byte)
{
    typedef uint32_t lanes __attribute__((vector_size(WIDTH)));
    return (block)((lanes){0} + lxp_four_times[(uint8_t)byte]);
}

LXP_HOT flags is(block bytes, unsigned byte)
{
    return are_equal(bytes, all(byte));
}

/* Adding moves `first` to -128, so that one comparison tests both ends. */
LXP_HOT flags is_between(block bytes, unsigned first, unsigned last)
{
    return are_less_signed(bytes + all(0x80 - first), all(0x80 + last - first + 1));
}

LXP_HOT flags is_high(block bytes)
{
    return are_less_signed(bytes, (block){0});
}

/* 10xxxxxx, which as a signed byte is below 11000000. */
LXP_HOT flags is_continuation(block bytes)
{
    return are_less_signed(bytes, all(0xC0));
}

LXP_HOT block load_whole(const char *text)
{
    block bytes;
    memcpy(&bytes, text, WIDTH);
    return bytes;
}

/* The count is below 64. */
LXP_HOT mask first_bits(size_t count)
{
    return ((mask)1 << count) - 1;
}

LXP_HOT mask before_first(mask stops)
{
    return (stops & -stops) - 1;
}

LXP_HOT size_t lowest(mask found)
{
    return (size_t)__builtin_ctzll(found);
}

LXP_HOT size_t at_most(size_t size, size_t limit)
{
    return size < limit ? size : limit;
}

/* A text is read in *strides* of as many blocks as a mask has room for. Each block starts two bytes
 * before the last one ends, so that it sees any three neighbours whole and carries nothing over. A
 * block that would pass the text's end is moved back, so only a text shorter than one needs
 * load_part.
 *
 *   text     C:\Users\anna\Documents\report.txt        (with blocks of 16)
 *   blocks   [--------------]
 *                          [--------------]
 *                              [--------------]
 */
enum { OVERLAP = 2, BLOCKS_IN_STRIDE = 64 / WIDTH, STRIDE = BLOCKS_IN_STRIDE * (WIDTH - OVERLAP) };

LXP_HOT size_t block_in_stride(size_t start, size_t index, size_t size)
{
    return index ? at_most(start + index * (WIDTH - OVERLAP), size - WIDTH) : start;
}
