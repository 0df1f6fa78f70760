#ifndef MG_PATH_SPECIALISED_H
#define MG_PATH_SPECIALISED_H

/* For functions whose arguments are constants at each call, so that a test on one costs nothing,
 * and for the small ones that they call, which a compiler would stop inlining in so large a caller.
 */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) || defined(__NO_INLINE__)
#define MG_SPECIALISED static inline /* with checks in every copy, a build would take minutes */
#elif defined(__GNUC__)
#define MG_SPECIALISED static inline __attribute__((always_inline))
#elif defined(_MSC_VER)
#define MG_SPECIALISED static __forceinline
#else
#define MG_SPECIALISED static inline
#endif

#endif
