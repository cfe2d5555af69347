// Answers the lines of protocol/protocol.hpp for C and C++. Each call is made in a copy of this
// process, so it finds the global variables as they began, and a crash or a hang ends only the
// copy. Of the C library it uses no name that a game might have for itself, such as kill or read.
// It is compiled apart, because <unistd.h> declares names that students use, such as link and
// pause.

#define _GNU_SOURCE
#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "chance.c"
#include "dialog.c"
#include "edits.c"
#include "faults.c"
#include "pauses.c"

enum { most_offers = 256, most_items = 1024, most_arguments = 8, room_for_a_name = 256 };
enum { bytes_kept = 256 << 10, dialog_bytes_kept = 8 << 20, most_bytes = 16 << 20 };

static struct offer {
  const char* heading;
  const char* names;
  const char* types;
  hotpotato_call* call;  // Null for the program.
  void* context;
} offers[most_offers];
static int offer_count;

// Shared with the copy.
static struct result {
  int has_returned;
  int has_read_past_the_end;
  struct faults faults;
  char value[1 << 16];
}* result;
static int result_file;
static FILE* value;

// The submission's own main, which the linker has renamed. A snippet has none.
extern int __real_main(int count, char** words) __attribute__((weak));

void hotpotato_offer(const char* heading, const char* names, const char* types,
                     hotpotato_call* call, void* context) {
  if (offer_count == most_offers) return;
  offers[offer_count++] = (struct offer){heading, names, types, call, context};
}

void hotpotato_offer_main(const char* heading) { hotpotato_offer(heading, "", "", NULL, NULL); }

static void write_text(FILE* out, const char* text, size_t size) {
  fputc('"', out);
  for (size_t at = 0; at < size; ++at) {
    const unsigned char letter = text[at];
    if (letter < ' ' || letter == '"' || letter == '\\') {
      fprintf(out, "\\u%04x", letter);
    } else {
      fputc(letter, out);
    }
  }
  fputc('"', out);
}

void hotpotato_put(const char* json) { fputs(json, value); }
void hotpotato_put_number(double number) { fprintf(value, "%.0f", number); }
void hotpotato_put_text(const char* text) {
  if (text == NULL) {
    hotpotato_put("null");
  } else {
    write_text(value, text, strnlen(text, 10000));
  }
}

static void write_listing(FILE* out) {
  fprintf(out, "{\"watches_memory\":%s,\"callables\":[", watches_memory() ? "true" : "false");
  for (int index = 0; index < offer_count; ++index) {
    const struct offer* offer = &offers[index];
    fprintf(out, "%s%s,\"parameters\":[", index == 0 ? "" : ",", offer->heading);
    const char* name = offer->names;
    for (const char* type = offer->types; *type != '\0'; ++type) {
      const int length = strcspn(name, " ");
      fprintf(out, "%s{\"name\":\"%.*s\",\"type\":\"%s\"}", type == offer->types ? "" : ",", length,
              name, *type == 'n' ? "number" : (*type == 'l' ? "names" : "seats"));
      name += length + (name[length] == ' ');
    }
    fputs("]}", out);
  }
  fputs("]}\n", out);
}

// An array has exactly its size, so that a step past its end is seen. A function that is not told
// the size finds empty places after the names. Each name has room for any other.
static struct hotpotato_argument read_argument(char* json, int is_told_size) {
  struct hotpotato_argument argument = {.number = atoi(json)};
  char* items[most_items];
  const char* const between = "[]\", ";
  for (char* item = strtok(json, between); item != NULL; item = strtok(NULL, between)) {
    items[argument.size++] = strncpy(malloc(room_for_a_name), item, room_for_a_name);
  }
  argument.room = is_told_size ? argument.size : most_items;
  argument.items = calloc(argument.room, sizeof *items);
  memcpy(argument.items, items, argument.size * sizeof *items);
  return argument;
}

static void note_the_input(void) { result->has_read_past_the_end = feof(stdin); }

// This is the copy, which never returns.
static void make_call(const struct offer* offer, long milliseconds, int is_dialog, long seed,
                      char* rest) {
  char* words[most_arguments + 1] = {"program"};
  int count = 1;
  while (rest != NULL && count < most_arguments) words[count++] = strsep(&rest, "\t");
  const struct itimerval limit = {.it_value = {milliseconds / 1000, milliseconds % 1000 * 1000}};
  setitimer(ITIMER_PROF, &limit, NULL);
  if (is_dialog) start_dialog(seed, result_file);
  fix_chance(seed);
  set_edited_globals();
  atexit(note_the_input);
  if (offer->call == NULL) {
    watch_for_faults(&result->faults);
    exit(__real_main(count, words));
  }

  struct hotpotato_argument arguments[most_arguments];
  for (int at = 1; at < count; ++at) arguments[at - 1] = read_argument(words[at], count > 3);
  value = fmemopen(result->value, sizeof result->value, "w");
  watch_for_faults(&result->faults);
  offer->call(offer->context, arguments);
  result->has_returned = ftell(value) > 0 && fclose(value) == 0;
  exit(0);
}

// Writes the end of what comes from the stream as a text, and returns whether there was too much.
static int copy_text(FILE* from, FILE* out, size_t most_kept) {
  static char text[most_bytes];
  const size_t size = fread(text, 1, sizeof text, from);
  const size_t start = size > most_kept ? size - most_kept : 0;
  write_text(out, text + start, size - start);
  fclose(from);
  return size == sizeof text;
}

static FILE* file_in_memory(void) { return fdopen(memfd_create("", 0), "w+"); }

static void write_trace_member(FILE* out, const char* name, const struct trace* trace) {
  FILE* lines = file_in_memory();
  write_trace(lines, trace);
  rewind(lines);
  fprintf(out, ",\"%s\":", name);
  copy_text(lines, out, bytes_kept);
}

static void write_memory_faults(FILE* out, const struct faults* found) {
  if (found->misuse != NULL) {
    fprintf(out, ",\"misuse\":{\"message\":\"%s\"", found->misuse);
    write_trace_member(out, "trace", &found->misused);
    write_trace_member(out, "freed", &found->freed);
    fputs("}", out);
  }
  if (found->leaks.depth > 0) {
    fputs(",\"leak\":{\"message\":\"what this line allocates is never freed\"", out);
    write_trace_member(out, "trace", &found->leaks);
    fputs("}", out);
  }
}

static void answer(const struct offer* offer, char* fields, FILE* out) {
  const long milliseconds = atol(strsep(&fields, "\t"));
  const int keeps_print = atoi(strsep(&fields, "\t"));
  const int is_dialog = keeps_print == 2;
  const long seed = atol(strsep(&fields, "\t"));
  strsep(&fields, "\t");  // Whether the heap is watched.
  hotpotato_edit = atoi(strsep(&fields, "\t"));
  steps_left = atol(strsep(&fields, "\t"));
  FILE* input = file_in_memory();
  for (const char* typed = strsep(&fields, "\t"); *typed != '\0'; ++typed) {
    fputc(*typed == '|' ? '\n' : *typed, input);
  }
  rewind(input);
  FILE* errors = file_in_memory();
  int screen[2];
  pipe2(screen, 0);
  FILE* printed = fdopen(screen[0], "r");
  FILE* printing = fdopen(screen[1], "w");
  memset(result, 0, sizeof *result);

  const pid_t copy = fork();
  if (copy == 0) {
    dup2(fileno(input), STDIN_FILENO);
    if (keeps_print) dup2(screen[1], STDOUT_FILENO);
    dup2(fileno(errors), STDERR_FILENO);
    fclose(printed);
    make_call(offer, milliseconds, is_dialog, seed, fields);
  }
  fclose(printing);
  fputs("{\"printed\":", out);
  // After too much, the copy dies at its next write.
  const int has_overflowed = copy_text(printed, out, is_dialog ? dialog_bytes_kept : bytes_kept);
  int status = 0;
  waitpid(copy, &status, 0);

  const char* reading = lseek(fileno(input), 0, SEEK_CUR) > 0 ? "read" : "unread";
  fprintf(out, ",\"input\":\"%s\"", result->has_read_past_the_end ? "exhausted" : reading);
  fclose(input);
  if (result->has_returned) fprintf(out, ",\"value\":%s", result->value);
  write_memory_faults(out, &result->faults);
  fseek(errors, 0, SEEK_END);
  write_trace(errors, &result->faults.crash);
  rewind(errors);
  if (has_overflowed || (WIFSIGNALED(status) && WTERMSIG(status) == SIGPROF)) {
    fprintf(out, ",\"limit\":\"%s\"", has_overflowed ? "output" : "time");
    fclose(errors);
  } else if (WIFSIGNALED(status)) {
    fprintf(out, ",\"error\":{\"message\":\"%s\",\"output\":", strsignal(WTERMSIG(status)));
    copy_text(errors, out, bytes_kept);
    fputs("}", out);
  } else {
    fclose(errors);
  }
  fputs("}\n", out);
}

// The linker starts the program here, in place of the submission's own main.
int __wrap_main(void) {
  static char line[1 << 16];
  FILE* requests = fdopen(3, "r");
  FILE* out = fdopen(4, "w");
  result_file = dialog_result < 0 ? memfd_create("", 0) : dialog_result;
  ftruncate(result_file, sizeof *result);
  result = mmap(NULL, sizeof *result, PROT_READ | PROT_WRITE, MAP_SHARED, result_file, 0);
  prepare_for_faults();
  if (dialog_result >= 0) {
    watch_for_faults(&result->faults);
    exit(__real_main(1, (char*[]){"program", NULL}));
  }
  fflush(stdout);
  write_listing(out);
  const struct offer* chosen = offers;
  while (fflush(out) == 0 && fgets(line, sizeof line, requests) != NULL) {
    line[strcspn(line, "\n")] = '\0';
    char* fields = line;
    if (strcmp(strsep(&fields, "\t"), "load") == 0) {
      chosen = &offers[atoi(fields)];
      fputs("{}\n", out);
    } else {
      answer(chosen, fields, out);
    }
  }
  _exit(0);
}
