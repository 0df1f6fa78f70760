/* What the code relies on, stated where it does. The test build defines MG_VALIDATE and checks each
 * one; any other build neither evaluates them nor links anything for them. */
#ifndef MG_BASE_INVARIANT_H
#define MG_BASE_INVARIANT_H

/* The static analyzer reads them too, as facts. */
#if defined(MG_VALIDATE) || defined(__clang_analyzer__)
#undef NDEBUG
#include <assert.h>
#define MG_ASSERT(condition) assert(condition)
#define MG_IS_VALIDATING 1
#else
#define MG_ASSERT(condition) ((void)sizeof(condition))
#define MG_IS_VALIDATING 0
#endif

#endif
