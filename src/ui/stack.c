#include "ui/stack.h"

#include <stdlib.h>

#include "base/memory.h"

void stack_push(ScreenStack *stack, const ScreenType *type, const void *state, size_t size) {
    OpenScreen screen = {type, memory_clone(state, size, 1), size};
    stack->screens =
        memory_reserve(stack->screens, &stack->capacity, stack->count + 1, sizeof screen);
    stack->screens[stack->count++] = screen;
}

void stack_pop(ScreenStack *stack) {
    if (stack->count > 1) {
        free(stack->screens[--stack->count].state);
    }
}

void stack_pop_all(ScreenStack *stack) {
    while (stack->count > 1) {
        stack_pop(stack);
    }
}

void stack_free(ScreenStack *stack) {
    for (size_t i = 0; i < stack->count; i++) {
        free(stack->screens[i].state);
    }
    free(stack->screens);
    *stack = (ScreenStack){0};
}

void stack_copy(ScreenStack *to, const ScreenStack *from) {
    stack_free(to);
    for (size_t i = 0; i < from->count; i++) {
        stack_push(to, from->screens[i].type, from->screens[i].state, from->screens[i].size);
    }
}
