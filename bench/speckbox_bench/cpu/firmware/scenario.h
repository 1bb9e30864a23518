#include "board.h"

/* Sets the key and encrypts one message; 0 if all went well. `length` is a multiple of 64. */
#define DEFINE_SCENARIO(name)                                                                  \
    int name(const uint8_t *key, size_t key_bytes, const uint8_t *iv, const void *in, void *out, \
             size_t length, __attribute__((unused)) uint8_t *tag)
