// A part of harness.c. It notes where a call crashes, misuses memory or leaks it. AddressSanitizer
// finds the last two, if the submission could be linked with it.

#include <errno.h>
#include <execinfo.h>
#include <signal.h>
#include <stdint.h>
#include <string.h>
#include <sys/resource.h>

const char* __asan_get_report_description(void) __attribute__((weak));
void* __asan_get_report_address(void) __attribute__((weak));
size_t __asan_get_alloc_stack(void* block, void** calls, size_t most, int* thread)
    __attribute__((weak));
size_t __asan_get_free_stack(void* block, void** calls, size_t most, int* thread)
    __attribute__((weak));
int __sanitizer_install_malloc_and_free_hooks(void (*on_malloc)(void*, size_t),
                                              void (*on_free)(void*)) __attribute__((weak));

extern char __executable_start[], __etext[];  // The linker's bounds of the program's own code.

enum { most_calls = 48, block_slots = 4099, line_slots = 512 };

// Addresses of instructions, the innermost first.
struct trace {
  int depth;
  void* calls[most_calls];
};

struct faults {
  struct trace crash;
  const char* misuse;  // The first, in words.
  struct trace misused;
  struct trace freed;
  struct trace leaks;  // Each place that made several blocks which were never freed.
};

static struct faults* faults;  // Set only in the copy that makes a call.

static int watches_memory(void) { return __asan_get_report_description != NULL; }

// It goes on after a misuse, and names no lines, which would cost a process each time. Its own
// search for leaks needs ptrace. A mismatched `delete` does no harm in practice.
const char* __asan_default_options(void) {
  return "halt_on_error=0:symbolize=0:print_legend=0:print_summary=0:detect_leaks=0:"
         "handle_segv=0:handle_sigbus=0:handle_sigfpe=0:use_sigaltstack=0:quarantine_size_mb=32:"
         "alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_odr_violation=0:"
         "detect_stack_use_after_return=0:allocator_may_return_null=1:malloc_context_size=16";
}

// gcc.cpp asks whether the sanitizer can start here. None of the student's code has run yet.
__attribute__((constructor(101))) static void end_if_only_starting(int count) {
  if (count > 1) _exit(0);
}

static int is_own_code(const void* call) {
  return (const char*)call >= __executable_start && (const char*)call < __etext;
}

// A return address is just past its call, and may belong to the next line. The one that follows
// `signal_return` is no return address, but the very instruction that crashed.
static void note_trace(struct trace* trace, const void* signal_return) {
  void* calls[most_calls];
  trace->depth = backtrace(calls, most_calls);
  for (int at = 0; at < trace->depth; ++at) {
    const int is_exact = at > 0 && calls[at - 1] == signal_return;
    trace->calls[at] = (char*)calls[at] - !is_exact;
  }
}

// Null for what works in practice, such as copying a text onto itself.
static const char* misuse_in_words(const char* kind) {
  if (strstr(kind, "param-overlap") != NULL) return NULL;
  if (strstr(kind, "use-after-free") != NULL) return "it used freed memory";
  if (strstr(kind, "double-free") != NULL) return "it freed memory a second time";
  if (strstr(kind, "bad-free") != NULL) return "it freed memory that it had not allocated";
  if (strstr(kind, "use-after-scope") != NULL) return "it used a variable after its block ended";
  if (strstr(kind, "flow") != NULL) return "it went past the end of an array or a block of memory";
  return "it used memory that is not its own";
}

// The sanitizer calls this before each of its reports.
void __asan_on_error(void) {
  if (faults == NULL || faults->misuse != NULL) return;
  const char* kind = __asan_get_report_description();
  faults->misuse = misuse_in_words(kind);
  if (hotpotato_edit != 0 && faults->misuse != NULL) _exit(1);  // Nobody asks where an edit fails.
  note_trace(&faults->misused, NULL);
  if (strstr(kind, "free") == NULL) return;
  int thread = 0;
  faults->freed.depth =
      __asan_get_free_stack(__asan_get_report_address(), faults->freed.calls, most_calls, &thread);
}

static void note_crash(int signal_number, siginfo_t* details, void* context) {
  if (hotpotato_edit == 0) note_trace(&faults->crash, __builtin_return_address(0));
  // The compiler and the sanitizer fill new memory with bytes that make no address at all.
  const int is_no_address = details->si_code == SI_KERNEL || (uint64_t)details->si_addr >> 48 != 0;
  if (signal_number == SIGSEGV && is_no_address && watches_memory() && faults->misuse == NULL) {
    faults->misuse = "it followed a pointer that was never set";
    faults->misused = faults->crash;
  }
  raise(signal_number);
}

// A block may take another's slot. That hides a few of a leak's blocks, and invents none.
static void* live_blocks[block_slots];
static int counts_leaks;

static void** slot_of(void* block) { return &live_blocks[(uintptr_t)block / 16 % block_slots]; }
static void note_malloc(void* block, size_t size) { *slot_of(block) = block; }
static void note_free(void* block) {
  if (*slot_of(block) == block) *slot_of(block) = NULL;
}

void hotpotato_keep_objects(void) { counts_leaks = 0; }

// Adds the call unless it is there already, and returns whether it was.
static int add_once(struct trace* trace, void* call) {
  for (int at = 0; at < trace->depth; ++at) {
    if (trace->calls[at] == call) return 1;
  }
  if (trace->depth < most_calls) trace->calls[trace->depth++] = call;
  return 0;
}

// It runs after the destructors of the globals. One block from a place may be the winner's.
__attribute__((destructor(101))) static void note_leaks(void) {
  struct trace seen = {0};
  for (int slot = 0; slot < block_slots && counts_leaks; ++slot) {
    void* calls[2] = {NULL, NULL};  // malloc or new, and its caller.
    int thread = 0;
    if (live_blocks[slot] != NULL) __asan_get_alloc_stack(live_blocks[slot], calls, 2, &thread);
    if (is_own_code(calls[1]) && add_once(&seen, calls[1])) add_once(&faults->leaks, calls[1]);
  }
}

// The first backtrace loads a library, which is not safe in the midst of a fault.
static void prepare_for_faults(void) {
  struct trace unused;
  note_trace(&unused, NULL);
  setenv("HOTPOTATO_PROGRAM", program_invocation_name, 1);
}

static void watch_for_faults(struct faults* found) {
  faults = found;
  static char spare_stack[1 << 16];  // The usual one is full after endless recursion.
  const stack_t stack = {.ss_sp = spare_stack, .ss_size = sizeof spare_stack};
  sigaltstack(&stack, NULL);
  const struct sigaction action = {.sa_sigaction = note_crash,
                                   .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND};
  const int signals[] = {SIGSEGV, SIGABRT, SIGFPE, SIGBUS, SIGILL};
  for (int at = 0; at < 5; ++at) sigaction(signals[at], &action, NULL);
  if (!watches_memory()) return;

  // The sanitizer makes each call take several times its usual room on the stack.
  struct rlimit room;
  getrlimit(RLIMIT_STACK, &room);
  room.rlim_cur = 48 << 20;
  setrlimit(RLIMIT_STACK, &room);
  if (hotpotato_edit != 0) return;
  counts_leaks = __sanitizer_install_malloc_and_free_hooks(note_malloc, note_free);
}

// Asking addr2line costs as much as many games, so its answers are kept.
static struct known_line {
  void* call;
  char* place;
} known_lines[line_slots];
static int known_count;

static struct known_line* known_line_of(void* call) {
  for (int at = 0; at < known_count; ++at) {
    if (known_lines[at].call == call) return &known_lines[at];
  }
  return NULL;
}

static void look_up_lines(const struct trace* trace) {
  char command[64 + 20 * most_calls] = "addr2line -e \"$HOTPOTATO_PROGRAM\"";
  const int first_new = known_count;
  for (int at = 0; at < trace->depth && known_count < line_slots; ++at) {
    void* call = trace->calls[at];
    if (!is_own_code(call) || known_line_of(call) != NULL) continue;
    known_lines[known_count++].call = call;
    sprintf(command + strlen(command), " %p", call);
  }
  FILE* answers = known_count > first_new ? popen(command, "r") : NULL;
  if (answers == NULL) return;
  char place[4096];
  for (int at = first_new; at < known_count && fgets(place, sizeof place, answers) != NULL; ++at) {
    known_lines[at].place = strdup(place);
  }
  pclose(answers);
}

// Writes a line such as `/folder/hw.c:12` for each call.
static void write_trace(FILE* out, const struct trace* trace) {
  look_up_lines(trace);
  for (int at = 0; at < trace->depth; ++at) {
    const struct known_line* known = known_line_of(trace->calls[at]);
    if (known != NULL && known->place != NULL) fputs(known->place, out);
  }
}
