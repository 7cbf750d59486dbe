/* What each of Tiled's XML elements becomes in the shape of its JSON. */
#pragma once

typedef enum {
    BECOMES_ITEM,   /* an object at the end of the parent's array `key` */
    BECOMES_MEMBER, /* the parent's object `key` */
    BECOMES_FLAG,   /* the parent's `key`, true */
    BECOMES_POINTS, /* the parent's array `key` */
    BECOMES_IMAGE,  /* several members of the parent */
    BECOMES_DATA,   /* the same, and what it holds is the parent's "data" */
    BECOMES_GID,    /* one more number of that data */
    BECOMES_NOTHING /* it only wraps its children */
} Becoming;

typedef struct ElementRule {
    const char *name;
    const char *parents; /* each between spaces */
    Becoming becomes;
    const char *key;
    const char *type; /* of a layer */
    const char *list; /* an array that it has even with no children */
} ElementRule;

/* NULL for an element that is passed over. With no parent, any rule of that name will do. */
const ElementRule *element_rule_find(const char *name, const char *parent);
