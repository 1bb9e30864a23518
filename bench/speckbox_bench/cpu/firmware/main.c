/* Times each scenario, and prints: its name, faults, and the cycles for an empty message, a whole
 * one in the cache, and a whole one that is not. */

#include "scenario.h"

#include "answer.h"

typedef DEFINE_SCENARIO((*scenario));

#define WORDS (MESSAGE_BYTES / 4)
enum { FIRST, UNCACHED, CACHED, EMPTY, RUNS };

static uint32_t in[WORDS], out[RUNS][WORDS], faults;
static uint8_t tags[RUNS][16];

static uint32_t now(void)
{
    uint32_t cycles;
    __asm__ volatile("csrr %0, mcycle" : "=r"(cycles) : : "memory");
    return cycles;
}

__attribute__((noinline)) static uint32_t timed(scenario encrypt, int run, size_t length)
{
    uint32_t began = now();
    faults += encrypt(KEY, KEY_BYTES, IV, in, out[run], length, tags[run]) != 0;
    return now() - began;
}

static void measure(const char *name, scenario encrypt)
{
    uint32_t empty, cached, uncached;
    faults = 0;
    memset(out, 0, sizeof out);
    memset(tags, 0, sizeof tags);
    timed(encrypt, FIRST, sizeof in); /* This brings the code into its cache. */
    __asm__ volatile(".word 0x500f" : : : "memory"); /* VexRiscv: flush the data cache. */
    uncached = timed(encrypt, UNCACHED, sizeof in);
    cached = timed(encrypt, CACHED, sizeof in);
    timed(encrypt, EMPTY, 0);
    empty = timed(encrypt, EMPTY, 0);

    for (int run = 0; run < EMPTY; run++)
        faults += memcmp(out[run], WANTED, WANTED_BYTES) || memcmp(tags[run], TAG, TAG_BYTES);
    faults += memcmp(tags[EMPTY], EMPTY_TAG, EMPTY_TAG_BYTES) != 0;
    uint32_t figures[] = {faults, empty, cached, uncached};
    print(name);
    for (int n = 0; n < 4; n++) print(" "), print_hex(figures[n]);
    print("\n");
}

#define DECLARE(name) DEFINE_SCENARIO(name);
#define MEASURE(name) measure(#name, name);
EACH_SCENARIO(DECLARE)

int main(void)
{
    __asm__ volatile("csrs 0xbc0, %0" : : "r"(1u << 31)); /* Allow custom instructions. */
    memcpy(in, MESSAGE, sizeof in);
    EACH_SCENARIO(MEASURE)
    return 0;
}
