/* The comparisons in filters and weight rules. */
#ifndef INPUT_RELATION_H
#define INPUT_RELATION_H

/* A relation is the set of outcomes that satisfy it. */
enum { RELATION_LESS = 1, RELATION_EQUAL = 2, RELATION_GREATER = 4 };

/* Steps over <, <=, =, ==, !=, >= or > and the blanks around it; 0 if none is next. */
unsigned relation_read(const char **text);

#endif
