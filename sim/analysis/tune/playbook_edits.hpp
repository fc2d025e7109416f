// The small changes that a search makes to a policy.
#pragma once

#include "search/chooser.hpp"
#include "tune/playbook.hpp"

namespace spar {

class PlaybookEditor {
 public:
  PlaybookEditor(const Stage& stage, const Archetype& archetype);

  // One change at random, which may come to nothing.
  void edit(Playbook& book, Chooser& dice) const;

  // Every ability once, with no conditions, in any order.
  [[nodiscard]] Playbook shuffled(Playbook book, Chooser& dice) const;

 private:
  [[nodiscard]] std::string any_condition(Chooser& dice) const;
  [[nodiscard]] PlaybookEntry any_entry(Chooser& dice) const;
  void edit_entry(PlaybookEntry& entry, Chooser& dice) const;
  void edit_habits(Playbook& book, Chooser& dice) const;

  std::vector<std::string> abilities_;
  std::vector<std::string> held_abilities_;
  std::vector<std::vector<std::string>> conditions_;  // In families, each as likely as the next.
  std::vector<std::string> spacings_;
  bool has_crowd_;
  bool has_items_;
};

// Each way to leave one thing out. `written` is the policy that it will be laid over.
std::vector<Playbook> plainer_than(const Playbook& book, const Playbook& written);

}  // namespace spar
