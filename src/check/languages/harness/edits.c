// A part of harness.c, which defines what edits.h declares.

enum { most_edits = 4096 };

int hotpotato_edit;
static long steps_left = 1 << 20;  // These are for the constructors of globals.

static struct {
  int* global;
  int value;
} settings[most_edits];

void hotpotato_step(void) {
  if (--steps_left < 0) abort();
}

void hotpotato_set(int edit, int* global, int value) {
  if (edit >= most_edits) return;
  settings[edit].global = global;
  settings[edit].value = value;
}

static void set_edited_globals(void) {
  if (hotpotato_edit >= most_edits || settings[hotpotato_edit].global == NULL) return;
  *settings[hotpotato_edit].global = settings[hotpotato_edit].value;
}
