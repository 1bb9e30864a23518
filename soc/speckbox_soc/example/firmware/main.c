/* SPECK's published answer over the bus, as an instruction, and with an interrupt.
 *
 * In CTR, a block of zeros becomes the encryption of the IV. */

#include "board.h"

#include "answer.h"
#include "bus.h"
#include "cfu.h"

static const uint8_t ZEROS[16];
static volatile int interrupted;

static void report(const char *way, int failure, const void *out)
{
    print(way);
    print(failure || memcmp(out, WANTED, WANTED_BYTES) ? ": FAIL\r\n" : ": ok\r\n");
}

static void over_the_bus(void)
{
    uint8_t out[16];
    int failure = speck128_128_ctr_big_wb_set_key(CIPHER_BASE, KEY, KEY_BYTES)
        || speck128_128_ctr_big_wb_encrypt(CIPHER_BASE, IV, ZEROS, out, sizeof out);
    report("bus", failure, out);
}

static void as_an_instruction(void)
{
    uint8_t out[16];
    int failure = speck128_128_ctr_big_cfu_set_key(KEY, KEY_BYTES)
        || speck128_128_ctr_big_cfu_encrypt(IV, ZEROS, out, sizeof out);
    speck128_128_ctr_big_cfu_wipe();
    report("instruction", failure, out);
}

#define REGISTER(name) (*(volatile uint32_t *)(CIPHER_BASE + SPECK128_128_CTR_BIG_WB_##name))

/* The interrupt is a level, which lasts until the result is read: so mask it. */
__attribute__((interrupt("machine"), aligned(4))) static void on_interrupt(void)
{
    REGISTER(INTERRUPTS) = 0;
    interrupted = REGISTER(STATUS) & SPECK128_128_CTR_BIG_WB_OUTPUT_READY;
}

/* By the registers, with the key and IV that are still in them. */
static void with_an_interrupt(void)
{
    uint32_t out[4];
    __asm__ volatile("csrw mtvec, %0" : : "r"(on_interrupt));
    __asm__ volatile("csrs 0xbc0, %0" : : "r"(1 << CIPHER_INTERRUPT)); /* VexRiscv's mask */
    __asm__ volatile("csrs mie, %0; csrsi mstatus, 8" : : "r"(1 << 11));

    REGISTER(INTERRUPTS) = SPECK128_128_CTR_BIG_WB_OUTPUT_READY;
    REGISTER(COMMAND) = SPECK128_128_CTR_BIG_WB_START;
    REGISTER(LAST) = sizeof out;
    for (int n = 0; n < 4; n++) REGISTER(INPUT) = 0;
    for (int n = 0; n < 1000 && !interrupted; n++) continue; /* Other work would go here. */
    for (int n = 0; n < 4; n++) out[n] = REGISTER(OUTPUT);
    report("interrupt", !interrupted, out);
}

int main(void)
{
    over_the_bus();
    as_an_instruction();
    with_an_interrupt();
    speck128_128_ctr_big_wb_wipe(CIPHER_BASE);
    return 0;
}
