// What harness.c offers to the glue that follows a C or C++ submission's own source.

#pragma once

#ifdef __cplusplus
extern "C" {
#endif

/// A number, or a list whose items are all names or all numbers.
struct hotpotato_argument {
  int number;
  int size;
  int room;  ///< How long an array of the items is to be.
  char** items;
};

typedef void hotpotato_call(void* context, struct hotpotato_argument* arguments);

/// `heading` is the callable's JSON up to its parameters. `names` has theirs, with spaces between,
/// and `types` a letter for each: n for a number, l for a list of names, s for a list of seats.
void hotpotato_offer(const char* heading, const char* names, const char* types,
                     hotpotato_call* call, void* context);

void hotpotato_offer_main(const char* heading);

/// Says that objects outlive the call through our doing, so that none is taken for a leak.
void hotpotato_keep_objects(void);

/// These three write the value that a call returned.
void hotpotato_put(const char* json);
void hotpotato_put_number(double number);
void hotpotato_put_text(const char* text);

#ifdef __cplusplus
}
#endif
