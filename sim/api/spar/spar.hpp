// spar as a C++ library: load a scenario, play it, and read its state. To drive a fight, use spar.h.
// Later versions may add to it, but change nothing that is here.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#ifdef __GNUC__
#define SPAR_EXPORT __attribute__((visibility("default")))
#else
#define SPAR_EXPORT
#endif

namespace spar {

// what() is the whole report, with the file, line and hint.
class SPAR_EXPORT Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct SimulationOptions {
  std::string rules{};                  // As --rules takes it; empty for the scenario's own.
  std::vector<std::string> set{};       // Each as --set takes it.
  std::optional<std::uint64_t> seed{};  // As --seed takes it.
};

// One fight of a scenario. Separate simulations can be used on separate threads.
class SPAR_EXPORT Simulation {
 public:
  // Both throw Error for bad input.
  static Simulation from_file(const std::string& path, const SimulationOptions& options = {});
  static Simulation from_text(const std::string& yaml, const SimulationOptions& options = {});

  // A copy goes on by itself.
  Simulation(const Simulation& other);
  Simulation& operator=(const Simulation& other);
  ~Simulation();

  // Starts over, as that fight of a batch.
  void restart(std::uint64_t fight);

  // Plays up to and including that millisecond, and says whether the run is over. The script's checks are not made.
  bool play_until(std::int64_t milliseconds);
  void play();

  // A state path, such as `npcs.guard.hp`, as an `expect` step would write it. Throws Error for an unknown one.
  [[nodiscard]] std::string value(const std::string& path) const;

  // These three are as in `spar run --json`.
  [[nodiscard]] std::string state_json() const;
  [[nodiscard]] std::string events_json() const;
  [[nodiscard]] std::string hash() const;

 private:
  struct Parts;
  explicit Simulation(std::unique_ptr<Parts> parts);

  std::unique_ptr<Parts> parts_;
};

}  // namespace spar
