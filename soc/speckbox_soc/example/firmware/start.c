/* From reset to main, and the little that firmware needs of a C library. */

#include "board.h"

#define UART_DATA (*(volatile uint32_t *)0xf0000000)
#define UART_FULL (*(volatile uint32_t *)0xf0000004)

static void put(char letter)
{
    while (UART_FULL) continue;
    UART_DATA = (uint8_t)letter;
}

void print(const char *text)
{
    while (*text) put(*text++);
}

void print_hex(uint32_t word)
{
    for (int shift = 28; shift >= 0; shift -= 4) put("0123456789abcdef"[word >> shift & 15]);
}

/* A zero byte tells a simulator that there is no more to come. */
__attribute__((used)) static void run(void)
{
    main();
    put(0);
    for (;;) continue;
}

__asm__(".pushsection .text.start, \"ax\"\n"
        ".globl _start\n"
        "_start: la sp, stack_top\n"
        "        j run\n"
        ".popsection");

void *memcpy(void *to, const void *from, size_t length)
{
    while (length--) ((uint8_t *)to)[length] = ((const uint8_t *)from)[length];
    return to;
}

void *memset(void *to, int byte, size_t length)
{
    while (length--) ((uint8_t *)to)[length] = (uint8_t)byte;
    return to;
}

int memcmp(const void *left, const void *right, size_t length)
{
    const uint8_t *a = left, *b = right;
    for (; length; length--, a++, b++)
        if (*a != *b) return *a - *b;
    return 0;
}
