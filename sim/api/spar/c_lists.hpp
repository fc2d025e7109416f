// A fight as the structs of the C interface. This header is not installed.
#pragma once

#include <deque>
#include <span>

#include "core/model/events.hpp"
#include "spar/spar.h"

namespace spar {

// It owns the rows of one list, and their text.
template <class Row>
class CList {
 public:
  void clear() {
    rows_.clear();
    texts_.clear();
  }
  void add(const Row& row) { rows_.push_back(row); }
  const char* keep(std::string_view text) { return text.empty() ? "" : texts_.emplace_back(text).c_str(); }

  const Row* const* pointers() {
    pointers_.clear();
    for (const Row& row : rows_) pointers_.push_back(&row);
    pointers_.push_back(nullptr);
    return pointers_.data();
  }

 private:
  std::vector<Row> rows_;
  std::deque<std::string> texts_;
  std::vector<const Row*> pointers_;
};

void add_rows(CList<spar_actor>& list, const Stage& stage, const State& state);
void add_rows(CList<spar_thing>& list, const Stage& stage, const State& state);
void add_rows(CList<spar_element>& list, const Stage& stage, const State& state);
void add_rows(CList<spar_event>& list, const Stage& stage, const State& state, std::span<const Event> events);

}  // namespace spar
