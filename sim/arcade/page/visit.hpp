// Someone at the arcade page: a script, or a person in the viewer.
#pragma once

#include "page/page.hpp"

namespace spar {

enum class Clicked : std::uint8_t { done, refused, watch };

class Visit {
 public:
  // With a career file, every act is saved to it, after whatever others have saved meanwhile.
  explicit Visit(std::shared_ptr<const Roster> roster, std::optional<fs::path> career_file = {});

  [[nodiscard]] const Arcade& arcade() const { return arcade_; }
  [[nodiscard]] const PageState& state() const { return state_; }
  [[nodiscard]] Page page() const { return page_of(arcade_, dashboard_, state_); }

  // All that has happened, each line with its time.
  [[nodiscard]] const std::vector<std::string>& log() const { return log_; }

  void set_time(Millis time) { state_.time = time; }
  void point_at(Pixel spot) { state_.pointer = spot; }
  void resize(Pixel viewport);
  void scroll_by(std::int32_t distance);
  void back_out();

  // Where the pointer is. If it is refused, the notice says why.
  Clicked click();

  // False if it is refused; the notice then says why.
  bool perform(const Act& act);

  // The scenarios of the match that can be watched: one, or one for each player's turn.
  [[nodiscard]] std::vector<Setup> setups_to_watch() const;

 private:
  std::vector<std::string> commit(const Act& act);
  bool operate_overlay(const PageControl& control);
  void animate_match();

  std::shared_ptr<const Roster> roster_;
  std::optional<fs::path> career_file_;
  std::shared_ptr<RuleLibrary> library_ = std::make_shared<RuleLibrary>();
  Arcade arcade_;
  Dashboard dashboard_ = dashboard_of(arcade_);
  PageState state_;
  std::vector<std::string> log_;
};

}  // namespace spar
