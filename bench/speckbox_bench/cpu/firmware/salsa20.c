/* Salsa20, with a block's sixteen words in registers. */

#include "words.h"

#define QUARTER(a, b, c, d)                                                      \
    x[b] ^= ADD_ROTATE(x[a], x[d], 7), x[c] ^= ADD_ROTATE(x[b], x[a], 9),        \
    x[d] ^= ADD_ROTATE(x[c], x[b], 13), x[a] ^= ADD_ROTATE(x[d], x[c], 18)

DEFINE_SCENARIO(SCENARIO)
{
    const char *words = key_bytes == 32 ? "expand 32-byte k" : "expand 16-byte k";
    uint32_t first[16] = {[6] = word_at(iv), word_at(iv + 4)}, x[16];
    for (int n = 0; n < 4; n++) {
        first[5 * n] = word_at((const uint8_t *)words + 4 * n);
        first[1 + n] = word_at(key + 4 * n);
        first[11 + n] = word_at(key + key_bytes - 16 + 4 * n);
    }
    for (size_t at = 0; at < length / 4; at += 16) {
#pragma GCC unroll 16
        for (int n = 0; n < 16; n++) x[n] = first[n];
#pragma GCC unroll 2
        for (int n = 0; n < 10; n++) {
            QUARTER(0, 4, 8, 12), QUARTER(5, 9, 13, 1), QUARTER(10, 14, 2, 6), QUARTER(15, 3, 7, 11);
            QUARTER(0, 1, 2, 3), QUARTER(5, 6, 7, 4), QUARTER(10, 11, 8, 9), QUARTER(15, 12, 13, 14);
        }
#pragma GCC unroll 16
        for (int n = 0; n < 16; n++)
            ((uint32_t *)out)[at + n] = ((const uint32_t *)in)[at + n] ^ (x[n] + first[n]);
        first[9] += !++first[8];
    }
    return 0;
}
