#include "page/visit.hpp"

#include "roster/bout.hpp"
#include "roster/career_file.hpp"
#include "roster/standings.hpp"
#include "text/phrases.hpp"
#include "text/unicode.hpp"

namespace spar {
namespace {

void toggle_choice(Lineup& lineup, ContenderId contender) {
  if (std::erase(lineup.chosen, contender) > 0) return;
  if (lineup.is_ready()) lineup.chosen.pop_back();
  lineup.chosen.push_back(contender);
}

std::string capitalised(std::string text) {
  if (!text.empty() && text.front() >= 'a' && text.front() <= 'z')
    text.front() = static_cast<char>(text.front() - 'a' + 'A');
  return text;
}

}  // namespace

Visit::Visit(std::shared_ptr<const Roster> roster, std::optional<fs::path> career_file)
    : roster_(std::move(roster)),
      career_file_(std::move(career_file)),
      arcade_(*roster_, career_file_ ? read_career(*career_file_) : Career{}) {
  state_.cards.resize(roster_->contenders.size());
}

void Visit::resize(Pixel viewport) {
  if (std::exchange(state_.viewport, viewport) != viewport) scroll_by(0);
}

void Visit::scroll_by(std::int32_t distance) {
  std::int32_t& scroll = state_.lineup.game ? state_.lineup.scroll : state_.scroll;
  scroll = std::clamp(scroll + distance, 0, page().most_scroll);
}

void Visit::back_out() {
  state_.picker = {};
  state_.lineup = {};
  scroll_by(0);
}

Clicked Visit::click() {
  bool is_done = true;
  const Page shown = page();
  const PageControl* const found = shown.control_at(state_.pointer);
  const PageControl control = found != nullptr ? *found : PageControl{};
  const ContenderId picker = std::exchange(state_.picker, {});
  switch (control.kind) {
    case ControlKind::avatar:
      if (picker.raw != control.subject) state_.picker = {control.subject};
      break;
    case ControlKind::emoji:
      is_done = perform({.kind = ActKind::emoji,
                         .players = {picker},
                         .emoji = roster_->emoji[static_cast<std::size_t>(control.subject)]});
      break;
    case ControlKind::game:
      state_.lineup = {.game = {control.subject},
                       .players = roster_->games[{control.subject}].rival && roster_->contenders.size() > 1 ? 2U : 1U};
      break;
    case ControlKind::accept:
    case ControlKind::decline:
      is_done = perform({.kind = control.kind == ControlKind::accept ? ActKind::accept : ActKind::decline,
                         .number = control.subject});
      break;
    case ControlKind::next_day: is_done = perform({.kind = ActKind::wait, .number = 1}); break;
    default: is_done = operate_overlay(control);
  }
  if (!is_done) return Clicked::refused;
  return control.kind == ControlKind::watch ? Clicked::watch : Clicked::done;
}

bool Visit::operate_overlay(const PageControl& control) {
  Lineup& lineup = state_.lineup;
  if (control.kind == ControlKind::pick) toggle_choice(lineup, {control.subject});
  if (control.kind == ControlKind::players) {
    lineup.players = static_cast<std::size_t>(control.subject);
    lineup.chosen.resize(std::min(lineup.chosen.size(), lineup.players));
  }
  if (control.kind == ControlKind::close) back_out();
  if (control.kind != ControlKind::start && control.kind != ControlKind::challenge) return true;
  if (!lineup.is_ready()) {
    state_.notice = "Pick " + counted(static_cast<std::int64_t>(lineup.players), "player") + " first";
    state_.watchable.reset();
    return false;
  }
  const bool is_done =
      perform({control.kind == ControlKind::start ? ActKind::play : ActKind::challenge, lineup.game, lineup.chosen});
  back_out();
  return is_done;
}

std::vector<std::string> Visit::commit(const Act& act) {
  if (!career_file_) return arcade_.perform(act, *library_);
  CareerFile::Saved saved = CareerFile{*career_file_}.perform(*roster_, act, *library_);
  arcade_ = std::move(saved.arcade);
  return std::move(saved.news);
}

bool Visit::perform(const Act& act) {
  Table<ContenderId, Figures> figures;
  Table<ContenderId, Recommendation> advice;
  for (const ContenderId id : roster_->contenders.ids()) {
    figures.add(figures_of(arcade_.stats_of(roster_->contenders[id].name)));
    advice.add(recommendation_of(arcade_, id));
  }
  state_.watchable.reset();
  try {
    const std::vector<std::string> news = commit(act);
    dashboard_ = dashboard_of(arcade_);
    for (const std::string& line : news) log_.push_back(format_time(state_.time) + " " + spelt_out(line));
    state_.notice = spelt_out(act.kind == ActKind::emoji ? news.front() : capitalised(news.front()));
  } catch (const std::runtime_error& refusal) {
    state_.notice = spelt_out(trimmed(refusal.what()));
    return false;
  }
  if (act.kind == ActKind::play || act.kind == ActKind::accept) animate_match();
  for (const ContenderId id : roster_->contenders.ids()) {
    CardMemory& card = state_.cards[id];
    if (recommendation_of(arcade_, id) != advice[id]) card.spoke_at = state_.time;
    if (card.played_at == state_.time &&
        figures[id].games < arcade_.stats_of(roster_->contenders[id].name).line.games())
      card.before = figures[id];
  }
  scroll_by(0);
  return true;
}

void Visit::animate_match() {
  const Match& match = arcade_.career().matches.back();
  state_.watchable = arcade_.career().matches.size() - 1;
  state_.notice = spelt_out(tell_match(arcade_, match));
  for (const Showing& showing : match.showings) {
    CardMemory& card = state_.cards[roster_->contenders.find(showing.character)];
    card.played_at = state_.time;
    if (!showing.achievements.empty()) card.celebrates_from = state_.time;
  }
}

std::vector<Setup> Visit::setups_to_watch() const {
  if (!state_.watchable) return {};
  const Match& match = arcade_.career().matches[*state_.watchable];
  std::vector<ContenderId> players;
  for (const Showing& showing : match.showings) players.push_back(roster_->contenders.find(showing.character));
  std::vector<Setup> setups;
  for (const Seating& seating : seatings_of(*roster_, roster_->games.find(match.game), players)) {
    setups.push_back(setup_of(*roster_, seating));
    setups.back().options.fight = state_.watchable;
  }
  return setups;
}

}  // namespace spar
