/* Trivium, 32 steps at a time. Each register is words with its oldest bit lowest. */

#include "words.h"

typedef struct { uint32_t a[3], b[3], c[4]; } state;

#define A(age) FUNNEL(s->a[1], s->a[0], 96 - (age))
#define B(age) FUNNEL(s->b[1], s->b[0], 96 - (age))
#define C(age) FUNNEL(s->c[(128 - (age)) / 32 + 1], s->c[(128 - (age)) / 32], (128 - (age)) % 32)

__attribute__((always_inline)) static inline uint32_t step(state *s)
{
    uint32_t t1 = A(66) ^ A(93), t2 = B(69) ^ B(84), t3 = C(66) ^ C(111);
    uint32_t a = t3 ^ (C(109) & C(110)) ^ A(69);
    uint32_t b = t1 ^ (A(91) & A(92)) ^ B(78);
    uint32_t c = t2 ^ (B(82) & B(83)) ^ C(87);
    *s = (state){{s->a[1], s->a[2], a}, {s->b[1], s->b[2], b}, {s->c[1], s->c[2], s->c[3], c}};
    return t1 ^ t2 ^ t3;
}

DEFINE_SCENARIO(SCENARIO)
{
    state s = {
        {word_at(key) << 16, word_at(key + 2), word_at(key + 6)},
        {word_at(iv) << 16, word_at(iv + 2), word_at(iv + 6)},
        {7 << 17, 0, 0, 0},
    };
#pragma GCC unroll 4
    for (int n = 0; n < 1152 / 32; n++) step(&s);
#pragma GCC unroll 4
    for (size_t n = 0; n < length / 4; n++) ((uint32_t *)out)[n] = ((const uint32_t *)in)[n] ^ step(&s);
    return key_bytes != 10;
}
