// Linked into every C and C++ submission: a pause takes no time. It is compiled apart,
// because <unistd.h> declares names that students use, such as link and pause.

#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

int __real_usleep(useconds_t microseconds);
time_t __real_time(time_t* result);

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
  if (syscall(SYS_gettid) == getpid()) return 0;
  for (int step = 0; step < seconds * 200; ++step) {
    __real_usleep(5000);
    if (is_main_thread_waiting_for_others()) break;
  }
  return 0;
}

// The linker sends the submission's calls of sleep, usleep, nanosleep and time here.
int __wrap_sleep(unsigned seconds) { return pause_for(seconds); }
int __wrap_usleep(useconds_t microseconds) { return pause_for(microseconds / 1e6); }
int __wrap_nanosleep(const struct timespec* span) {
  return pause_for(span->tv_sec + span->tv_nsec / 1e9);
}

// Each run seems to begin at another time, so that srand(time(0)) does not repeat the last one.
time_t __wrap_time(time_t* result) {
  static struct timespec start;
  if (start.tv_sec == 0) clock_gettime(CLOCK_REALTIME, &start);
  const time_t now = __real_time(NULL) - start.tv_nsec / 10;
  if (result != NULL) *result = now;
  return now;
}
