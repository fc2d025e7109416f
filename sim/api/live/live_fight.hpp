// A fight that rests inside an instant, after its script's steps and before NPCs and policies decide. So a step that is
// applied now does just what it would do in a script.
#pragma once

#include "play/playback.hpp"

namespace spar {

class LiveFight {
 public:
  // At 0 ms. The script outlives this.
  LiveFight(Stage stage, std::span<const Step> script, std::uint64_t number);
  LiveFight(const LiveFight& other);
  LiveFight& operator=(const LiveFight&) = delete;
  ~LiveFight() = default;

  [[nodiscard]] Millis now() const { return fight_.now(); }
  [[nodiscard]] const State& state() const { return fight_.state; }
  [[nodiscard]] const Events& events() const { return events_; }
  [[nodiscard]] const Stage& stage() const { return stage_; }
  // Only for defining items.
  Stage& stage() { return stage_; }

  // Once it is closed, the fight goes no further.
  [[nodiscard]] bool is_closed() const { return is_closed_; }
  [[nodiscard]] State closed_state() const;
  [[nodiscard]] bool meets(const Step& wait) const;

  // A fight that throws InputError, as one with runaway rules does, is left closed.
  void apply(const Step& step);
  // With StopAt::outcome, it closes once the fight is decided and the script has run out.
  void go_to(Millis time, StopAt stop);
  void close();

 private:
  template <class Play>
  void closing_on_error(const Play& play);
  void enter_instant(Millis time);
  void leave_instant();

  Stage stage_;
  std::span<const Step> script_;
  Events events_;
  Fight fight_;
  bool is_closed_ = false;
};

}  // namespace spar
