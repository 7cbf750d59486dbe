#include "base/bits.h"

#define BIT(n, nth) ((n) >> (nth)&1)
#define FROM_1(n)                                                                                  \
    { BIT(n, 0), BIT(n, 1), BIT(n, 2), BIT(n, 3), BIT(n, 4), BIT(n, 5), BIT(n, 6), BIT(n, 7) }
#define FROM_4(n) FROM_1(n), FROM_1((n) + 1), FROM_1((n) + 2), FROM_1((n) + 3)
#define FROM_16(n) FROM_4(n), FROM_4((n) + 4), FROM_4((n) + 8), FROM_4((n) + 12)
#define FROM_64(n) FROM_16(n), FROM_16((n) + 16), FROM_16((n) + 32), FROM_16((n) + 48)

const uint8_t bits_as_bytes[256][8] = {FROM_64(0), FROM_64(64), FROM_64(128), FROM_64(192)};
