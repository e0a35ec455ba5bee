#pragma once

#include "core/base/error.hpp"
#include "core/editor/job.hpp"

#include <filesystem>
#include <functional>
#include <string>

namespace pixelstep::ui {

using OnFault = std::function<void(const InputError&)>;

void attempt(const std::function<void()>& action, const OnFault& fail);

/// Reads or prepares a file on another thread. If that takes long, it is waited for behind a dialog that can cancel it.
class Errand {
public:
  /// What is left for the window's thread. Only this part may change anything, so a cancelled errand has no effect.
  using Finish = std::function<void()>;

  explicit Errand(const std::chrono::milliseconds& patience) : patience_(patience) {}

  /// `doing` is "Opening" or "Saving". It cancels any before it.
  void start(std::string_view doing, const std::filesystem::path& file, std::function<Finish()> work, OnFault fail);
  bool isWaiting() const { return job_.running(); }
  /// True if the user has just cancelled it. The work itself runs on unheeded, and quitting waits for it.
  bool draw();

private:
  void collect(std::chrono::milliseconds patience);

  const std::chrono::milliseconds& patience_;
  Job<Finish> job_;
  OnFault fail_;
  std::string message_;
};

} // namespace pixelstep::ui
