// A part of harness.c. A pause for effect takes no time.

#include <sys/syscall.h>

int __real_usleep(useconds_t microseconds);
int __real_system(const char* command);

static int is_main_thread_waiting_for_others(void) {
  long call = SYS_futex;
  FILE* file = fopen("/proc/self/syscall", "r");
  if (file == NULL) return 1;
  if (fscanf(file, "%ld", &call) != 1) call = -1;  // It is running.
  fclose(file);
  return call == SYS_futex;
}

// A clock in the background still ticks at its own pace.
static int pause_for(double seconds) {
  if (syscall(SYS_gettid) == syscall(SYS_getpid)) {
    nanoseconds += seconds * 1e9;
    return 0;
  }
  for (int step = 0; step < seconds * 200; ++step) {
    __real_usleep(5000);
    if (is_main_thread_waiting_for_others()) break;
  }
  return 0;
}

// The linker sends the submission's calls of sleep, usleep, nanosleep and system here.
int __wrap_sleep(unsigned seconds) { return pause_for(seconds); }
int __wrap_usleep(useconds_t microseconds) { return pause_for(microseconds / 1e6); }
int __wrap_nanosleep(const struct timespec* span) {
  return pause_for(span->tv_sec + span->tv_nsec / 1e9);
}

// To start a shell at each turn would take far longer than the game.
int __wrap_system(const char* command) {
  const int is_for_show = command != NULL && strstr("cls clear pause CLS PAUSE", command) != NULL;
  return is_for_show ? 0 : __real_system(command);
}
