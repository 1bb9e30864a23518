/* SPECK128/128 in CTR, with its round keys worked out once. */

#include "words.h"

#define ROUNDS 32

static inline uint64_t pair(uint32_t high, uint32_t low) { return (uint64_t)high << 32 | low; }
static inline uint64_t pair_at(const uint8_t *bytes) { return pair(word_at(bytes + 4), word_at(bytes)); }

__attribute__((always_inline)) static inline void round_of(uint64_t *x, uint64_t *y, uint64_t key)
{
    uint32_t xh = *x >> 32, xl = *x, yh = *y >> 32, yl = *y;
    *x = (pair(FUNNEL(xl, xh, 8), FUNNEL(xh, xl, 8)) + *y) ^ key;
    *y = pair(FUNNEL(yh, yl, 29), FUNNEL(yl, yh, 29)) ^ *x;
}

DEFINE_SCENARIO(SCENARIO)
{
    uint64_t keys[ROUNDS], k = pair_at(key), l = pair_at(key + 8);
    uint64_t low = pair_at(iv), high = pair_at(iv + 8);
    for (int n = 0; n < ROUNDS; n++) keys[n] = k, round_of(&l, &k, n);
    for (size_t at = 0; at < length / 4; at += 4) {
        const uint32_t *from = (const uint32_t *)in + at;
        uint32_t *to = (uint32_t *)out + at;
        uint64_t y = low, x = high;
#pragma GCC unroll 16
        for (int n = 0; n < ROUNDS; n++) round_of(&x, &y, keys[n]);
        to[0] = from[0] ^ y, to[1] = from[1] ^ y >> 32;
        to[2] = from[2] ^ x, to[3] = from[3] ^ x >> 32;
        high += !++low;
    }
    return key_bytes != 16;
}
