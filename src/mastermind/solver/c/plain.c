#include "kernel.h"

#ifdef __x86_64__
#define VECTOR_BYTES 16
#define WITHOUT_SSSE3
#include "entry.h"
#include "greedy.h"

const Kernel plain_kernel = {run_greedy, make_table, free_table, exact_search};
#endif
