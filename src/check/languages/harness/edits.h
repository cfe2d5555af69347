// What C and C++ sources need once they have edits in them: see edits/printer.hpp.

#ifdef __cplusplus
extern "C" {
#endif

extern int hotpotato_edit;
void hotpotato_step(void);
void hotpotato_set(int edit, int* global, int value);

#ifdef __cplusplus
}
#endif

/// With this edit, the global begins with another value.
#define HOTPOTATO_SET(edit, global, value)                              \
  __attribute__((constructor)) static void hotpotato_set_##edit(void) { \
    hotpotato_set(edit, global, value);                                 \
  }
