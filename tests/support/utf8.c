/* Linked into every test, benchmark and fuzz target, which have no `main` in common. */
#include "base/text.h"

__attribute__((constructor)) static void use_utf8(void) {
    text_use_utf8();
}
