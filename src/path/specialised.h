#ifndef MG_PATH_SPECIALISED_H
#define MG_PATH_SPECIALISED_H

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define MG_IS_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer) ||                         \
    __has_feature(memory_sanitizer) || __has_feature(undefined_behavior_sanitizer)
#define MG_IS_SANITIZED
#endif
#endif

/* For functions whose arguments are constants at each call, so that a test on one costs nothing,
 * and for the small ones that they call, which a compiler would stop inlining in so large a caller.
 */
#if defined(MG_IS_SANITIZED) || defined(__NO_INLINE__)
#define MG_SPECIALISED static inline /* with checks in every copy, a build would take minutes */
#elif defined(__GNUC__)
#define MG_SPECIALISED static inline __attribute__((always_inline))
#elif defined(_MSC_VER)
#define MG_SPECIALISED static __forceinline
#else
#define MG_SPECIALISED static inline
#endif

#endif
