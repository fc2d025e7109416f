// spar as a C library: open a scenario, drive its fight, and read what a game needs in each frame. See docs/library.md.
//
// Later versions may add functions, and fields at the end of a struct, but change nothing that is here. Only the
// library makes structs, and a list is an array of pointers that ends with NULL, so no program depends on a struct's
// size. All text is UTF-8. A name that does not apply is "", and never NULL. Times are milliseconds, and lengths are
// pixels.
//
// A call that fails returns -1 or NULL, and spar_error says why. Separate simulations can be used on separate threads.
#ifndef SPAR_SPAR_H
#define SPAR_SPAR_H

#include <stdint.h>

#ifdef __GNUC__
#define SPAR_API __attribute__((visibility("default")))
#else
#define SPAR_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

// NOLINTBEGIN(modernize-use-using,readability-identifier-naming,performance-enum-size): this is C.
typedef struct spar_sim spar_sim;

// Its place in the list of actors never changes, and is how things and events name it. The player is first.
typedef struct spar_actor {
  double x, y;           // The centre of its body.
  double width, height;  // Of its body.
  double hp, max_hp, shield, resource;
  int32_t ko, hidden, hostile, stunned;  // Each is 0 or 1. A summon that has gone stays in the list, hidden.
  int32_t began, lands;                  // When `ability` was pressed, and when it lands next; otherwise -1.
  const char* name;                      // As steps and state paths spell it.
  const char* kit;
  const char* team;
  const char* facing;     // As in `player.facing`.
  const char* animation;  // As in `player.animation`.
  const char* ability;    // The one that is under way.
} spar_actor;

// A projectile or a zone.
typedef struct spar_thing {
  double x, y, radius;
  double heading_x, heading_y;  // Of a projectile, with a length of 1.
  int32_t id;                   // No other thing of the fight has it.
  int32_t maker;                // An actor.
  int32_t began, ends;
  const char* kind;  // "projectile" or "zone".
  const char* name;  // In the rules.
} spar_thing;

// The words and numbers are those of `spar run --json`.
typedef struct spar_event {
  double amount;  // Health gained or lost, or the length of a wait or an effect.
  double hp;      // What is left, if health changed.
  double x, y;    // Where, for the kinds that have a place.
  int32_t time;
  int32_t actor, target;  // Actors, or -1.
  int32_t critical;
  const char* kind;     // Such as "hit". Later versions may add kinds.
  const char* subject;  // The ability, buff, item or the like that it is about.
  const char* reason;   // Why something was refused.
  const char* text;     // The event as a sentence.
} spar_event;

// One box of the HUD. Colours are 0xRRGGBBAA, and one with no alpha is not drawn.
typedef struct spar_element {
  int32_t x, y, width, height;
  int32_t in_world;  // 1 if the box is in the world, as a health bar is, and 0 if it is on the screen.
  int32_t font;      // The height of `text`.
  int32_t frame;     // Of `icon`, or -1.
  int32_t progress;  // The percentage of the width that is filled with `ink`, or -1.
  int32_t dimmed;    // The percentage of the height, from the top, that is darkened.
  int32_t opacity;   // A percentage.
  uint32_t ink, fill, border, outline;
  const char* id;  // As goldens spell it.
  const char* parent;
  const char* value;  // What it stands for, such as "half" for a heart.
  const char* text;
  const char* icon;   // An emoji, or the name of a pixel icon.
  const char* label;  // For screen readers.
} spar_element;

// What spar_pointer does. Each is the step of that name.
enum { SPAR_CLICK = 0, SPAR_RIGHT_CLICK = 1, SPAR_HOLD = 2, SPAR_RELEASE = 3, SPAR_HOVER = 4, SPAR_MOVE_TO = 5 };
// Where it points, if not at an actor.
enum { SPAR_IN_WORLD = -1, SPAR_ON_SCREEN = -2 };
// NOLINTEND(modernize-use-using,readability-identifier-naming,performance-enum-size)

// The options may be NULL. Their keys are "rules", "set", "seed", "fight" and "case", as the command has them, and
// "file": the scenario's path, from which the paths in it start.
SPAR_API spar_sim* spar_open(const char* yaml, const char* options_json);
// This thread's latest, or "".
SPAR_API const char* spar_error(void);
// The copy goes on by itself.
SPAR_API spar_sim* spar_copy(const spar_sim* sim);
SPAR_API void spar_close(spar_sim* sim);

// Returns 1 when the run is over, and 0 if not. It stops where a script's steps at that time would run.
SPAR_API int spar_play_until(spar_sim* sim, int64_t milliseconds);
SPAR_API int64_t spar_time(const spar_sim* sim);

// These three act now, and return 0. A check that does not hold is an error, and a press that the rules refuse is not.
// Any script step, such as "use: jab" or "expect: {player.hp: 100}".
SPAR_API int spar_step(spar_sim* sim, const char* step_yaml);
// A key such as "W" or "Space" goes down, or up. If it already is, nothing happens.
SPAR_API int spar_key(spar_sim* sim, const char* key, int is_down);
// `target` is an actor, or else says what x and y are in.
SPAR_API int spar_pointer(spar_sim* sim, int action, int target, double x, double y);

// Each list is valid until the simulation is closed, or is asked for that list again.
SPAR_API const spar_actor* const* spar_actors(spar_sim* sim);
SPAR_API const spar_thing* const* spar_things(spar_sim* sim);
SPAR_API const spar_event* const* spar_events(spar_sim* sim);  // Those since it was last called.
SPAR_API const spar_element* const* spar_hud(spar_sim* sim);   // In drawing order.

// Each text is valid until the next call on the simulation.
// A state path, such as "npcs.guard.hp", as an `expect` step would write it.
SPAR_API const char* spar_value(spar_sim* sim, const char* path);
// A scenario that plays all that has happened so far.
SPAR_API const char* spar_save(spar_sim* sim);
// What `spar run --json` gives as the hash of that scenario.
SPAR_API const char* spar_hash(spar_sim* sim);

#ifdef __cplusplus
}
#endif
#endif
