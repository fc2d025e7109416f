#include <spar/spar.h>
#include <stdio.h>
#include <string.h>

// Jabs whenever it can, at 50 frames a second.
int main(void) {
  spar_sim* fight = spar_open("{player: {mode: jab}, npcs: {dummy: {pos: [24, 0], passive: true}}}", NULL);
  double damage = 0;
  int over = 0;
  for (int64_t time = 20; over == 0; time += 20) {
    spar_pointer(fight, SPAR_CLICK, 1, 0, 0);
    over = spar_play_until(fight, time);
    for (const spar_event* const* event = spar_events(fight); event && *event; ++event) {
      if (strcmp((*event)->kind, "hit") == 0) damage += (*event)->amount;
    }
  }
  if (over < 0 || spar_step(fight, "expect: {outcome: win}") < 0) {
    fprintf(stderr, "%s\n", spar_error());
    spar_close(fight);
    return 1;
  }
  printf("%g damage to %s by %sms\n", damage, spar_actors(fight)[1]->name, spar_value(fight, "time"));
  spar_close(fight);
  return 0;
}
