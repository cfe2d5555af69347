// A part of harness.c. It fixes a program's chance and its clock, so that the same seed gives the
// same run. rand itself is left alone: a program that never seeds it should be told so.

#include <sys/time.h>

static unsigned long long chance;
static long long nanoseconds = 1000000000000000000;

static void fix_chance(long seed) {
  chance = seed;
  nanoseconds = 1000000000000000000 + seed * 1000000007LL;
}

// The top bits of a linear congruential generator, with Knuth's constants.
static unsigned draw(void) {
  chance = chance * 6364136223846793005 + 1442695040888963407;
  return chance >> 32;
}

// The clock moves on at each look, so that a loop which waits for it ends.
static long long read_clock(void) { return nanoseconds += 1000003; }

// The linker sends the submission's calls here.
time_t __wrap_time(time_t* result) {
  const time_t now = read_clock() / 1000000000;
  if (result != NULL) *result = now;
  return now;
}

clock_t __wrap_clock(void) { return read_clock() / 1000 % 1000000000; }

int __wrap_clock_gettime(clockid_t clock, struct timespec* now) {
  const long long time = read_clock();
  *now = (struct timespec){time / 1000000000, time % 1000000000};
  return 0;
}

int __wrap_gettimeofday(struct timeval* now) {
  const long long time = read_clock() / 1000;
  *now = (struct timeval){time / 1000000, time % 1000000};
  return 0;
}

pid_t __wrap_getpid(void) { return 4242; }

// These take the place of random_device and of two clocks' `now` in the C++ library.
unsigned _ZNSt13random_device9_M_getvalEv(void) { return draw(); }
long long _ZNSt6chrono3_V212system_clock3nowEv(void) { return read_clock(); }
long long _ZNSt6chrono3_V212steady_clock3nowEv(void) { return read_clock(); }
