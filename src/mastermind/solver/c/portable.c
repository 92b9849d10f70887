#define VECTOR_BYTES 16
#include "exact.h"
#include "greedy.h"

const Kernel portable_kernel = {run_greedy, exact_search};
