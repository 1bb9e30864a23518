/* What a cipher needs and RV32 lacks: in plain C, or as the instructions of stateless.py. */

#include "scenario.h"

#define ROTATE(word, n) ((word) << (n) | (word) >> (32 - (n)))

#ifdef STATELESS
#define INSTRUCTION(funct3, a, b, n) __extension__({                                         \
    uint32_t result_;                                                                        \
    __asm__(".insn r 0x0b, %3, %4, %0, %z1, %z2" : "=r"(result_) : "rJ"(a), "rJ"(b), "i"(funct3), "i"(n)); \
    result_; })
#define FUNNEL(high, low, n) INSTRUCTION(6, high, low, n)
#define ADD_ROTATE(a, b, n) INSTRUCTION(7, a, b, n)
#else
/* The word that begins `n` bits up in a pair. */
#define FUNNEL(high, low, n) ((low) >> (n) | (high) << (32 - (n)))
#define ADD_ROTATE(a, b, n) ROTATE((a) + (b), n)
#endif

static inline uint32_t word_at(const uint8_t *bytes)
{
    return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}
