/* Phelix with no associated data, eight blocks to a turn of its key. */

#include "words.h"

#define TURN(n, bits) (z[n] = ADD_ROTATE(z[n], 0, bits))
#define INLINE __attribute__((always_inline)) static inline

typedef struct { uint32_t z[5], old[4], early[8], late[8]; } state;

INLINE void half_block(uint32_t z[5], uint32_t first, uint32_t second)
{
    z[0] += z[3] ^ first, TURN(3, 15), z[1] += z[4], TURN(4, 25), z[2] ^= z[0], TURN(0, 9);
    z[3] ^= z[1], TURN(1, 10), z[4] += z[2], TURN(2, 17);
    z[0] ^= z[3] + second, TURN(3, 30), z[1] ^= z[4], TURN(4, 13), z[2] += z[0], TURN(0, 20);
    z[3] += z[1], TURN(1, 11), z[4] ^= z[2], TURN(2, 5);
}

/* Blocks `at` to `end`, both multiples of 8. */
__attribute__((noinline)) static void blocks(
    state *s, uint32_t at, uint32_t end, const uint32_t *in, uint32_t *out)
{
    uint32_t z[5] = {s->z[0], s->z[1], s->z[2], s->z[3], s->z[4]};
    uint32_t old[4] = {s->old[0], s->old[1], s->old[2], s->old[3]};
    for (; at < end; at += 8) {
#pragma GCC unroll 8
        for (int n = 0; n < 8; n++) {
            uint32_t plain = *in++;
            half_block(z, 0, s->early[n]);
            *out++ = plain ^ (z[4] + old[n % 4]);
            half_block(z, plain, s->late[n] + at);
            old[n % 4] = z[4];
        }
    }
#pragma GCC unroll 5
    for (int n = 0; n < 5; n++) s->z[n] = z[n];
#pragma GCC unroll 4
    for (int n = 0; n < 4; n++) s->old[n] = old[n];
}

DEFINE_SCENARIO(SCENARIO)
{
    static const uint32_t zeros[16];
    uint32_t stream[16], end = 8 + length / 4;
    state s = {0};
    uint32_t *k = s.early;
    for (size_t n = 0; n < key_bytes / 4; n++) k[n] = word_at(key + 4 * n);
#pragma GCC unroll 1
    for (int lap = 0; lap < 8; lap++) {
        uint32_t z[5] = {k[0], k[1], k[2], k[3], key_bytes + 64};
        half_block(z, 0, 0), half_block(z, 0, 0);
        for (int n = 0; n < 4; n++) z[n] ^= k[n + 4], k[n + 4] = k[n], k[n] = z[n];
    }
    for (int n = 0; n < 4; n++) {
        uint32_t nonce = word_at(iv + 4 * n), bump = n == 1 ? 4 * key_bytes : 0;
        s.late[n] = k[n + 4] + nonce + bump + n;
        s.late[n + 4] = k[n] + n - nonce + bump + n + 4;
        s.z[n] = k[n + 3] ^ nonce;
    }
    s.z[4] = k[7];
    blocks(&s, 0, 8, zeros, stream);
    blocks(&s, 8, end, in, out);
    s.z[0] ^= 0x912d94f1;
    blocks(&s, end, end + 16, zeros, stream); /* The tag needs only twelve. */
    memcpy(tag, stream + 8, 16);
    return 0;
}
