/* What the example SoC has. */

#include <stddef.h>
#include <stdint.h>

#define CIPHER_BASE 0x80000000u
#define CIPHER_INTERRUPT 0

void print(const char *text);
void print_hex(uint32_t word);
int main(void);

/* The compiler may call these of its own accord. */
void *memcpy(void *to, const void *from, size_t length);
void *memset(void *to, int byte, size_t length);
int memcmp(const void *left, const void *right, size_t length);
