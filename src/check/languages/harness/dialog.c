// A part of harness.c. A dialog starts the program anew, since a global generator is seeded, and
// std::cin takes hold of stdin, before main begins.

#include <errno.h>

static int dialog_result = -1;  // In such a program, the file that it shares with the harness.
static FILE* keyboard;

static void start_dialog(long seed, int result_file) {
  char name[64];
  sprintf(name, "dialog %ld %d", seed, result_file);
  execl(program_invocation_name, name, NULL);
}

// As a terminal does, it hands over one line at a time.
static ssize_t read_one_line(void* cookie, char* line, size_t room) {
  fputc(0x1E, stdout);
  fflush(stdout);
  if (fgets(line, room, keyboard) == NULL) _exit(0);
  return strlen(line);
}

static void join_dialog(int count, char** words) {
  long seed = 0;
  if (sscanf(words[0], "dialog %ld %d", &seed, &dialog_result) != 2) return;
  fix_chance(seed);
  keyboard = stdin;
  stdin = fopencookie(NULL, "r", (cookie_io_functions_t){.read = read_one_line});
  setvbuf(stdout, NULL, _IOLBF, 0);
}

__attribute__((section(".preinit_array"), used)) static void* const first_step = join_dialog;

// In place of std::ios::sync_with_stdio, after which std::cin would no longer read through stdin.
int _ZNSt8ios_base15sync_with_stdioEb(void) { return 1; }
