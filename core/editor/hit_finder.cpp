#include "core/editor/hit_finder.hpp"

#include <algorithm>

namespace pixelstep {

using namespace std::chrono_literals;

HitFinder::HitFinder(Editor& editor) : editor_(editor) {
  editor_.pauseBetween = [this](Int from, Int to) { return pauseBetween(from, to); };
}

HitFinder::~HitFinder() {
  editor_.pauseBetween = nullptr;
  editor_.playsUpTo = never;
}

const Hits* HitFinder::hits() const {
  const bool current = runNumber_ == editor_.runNumber() && breakpoints_ == editor_.document().breakpoints;
  return current && !editor_.horizon ? hits_.get() : nullptr;
}

bool HitFinder::isSlow() const { return searching() && std::chrono::steady_clock::now() - began_ > 200ms; }

bool HitFinder::endedEarly() const {
  return hits() != nullptr && !searching() && hits_->searched() < editor_.stepper().run().steps();
}

void HitFinder::cancel() {
  job_.cancel();
  errand_.reset();
}

void HitFinder::refresh() {
  job_.take();
  if (hits() != nullptr) return;
  job_.cancel();
  runNumber_.reset();
  if (editor_.recording() || editor_.horizon || editor_.document().breakpoints.empty()) return;
  runNumber_ = editor_.runNumber();
  breakpoints_ = editor_.document().breakpoints;
  hits_ = std::make_shared<Hits>(breakpoints_.size());
  began_ = std::chrono::steady_clock::now();
  job_.start([run = editor_.stepper().sharedRun(), breakpoints = breakpoints_, hits = hits_](const Progress& progress) {
    try {
      searchHits(*run, breakpoints, *hits, progress);
    } catch (const std::bad_alloc&) {
      return false; // it shows as having ended early
    }
    return true;
  });
  job_.take(6ms); // enough for most, whose counts then follow a drag without flicker
}

std::optional<Int> HitFinder::pauseBetween(Int from, Int to) {
  refresh();
  editor_.playsUpTo = searching() ? hits_->searched() : never;
  const std::optional<Int> hit = hits() != nullptr ? hits_->firstAfter(from) : std::nullopt;
  return hit && *hit <= to ? hit : std::nullopt;
}

std::string HitFinder::update() {
  refresh();
  if (editor_.recording()) return "";
  if (hits() == nullptr || (errand_ && errand_->from != editor_.stepper().step())) errand_.reset();
  if (!errand_) return "";

  const auto [direction, from] = *errand_;
  if (searching() && direction < 0 && hits_->searched() < from - 1) return "";
  const std::optional<Int> hit = direction > 0 ? hits_->firstAfter(from) : hits_->lastBefore(from);
  if (searching() && direction > 0 && !hit) return "";
  errand_.reset();
  if (endedEarly() && (direction > 0 ? !hit : hits_->searched() < from - 1))
    return "The search for hits stopped before it got that far.";
  if (!hit) return direction > 0 ? "No breakpoint is hit after this step." : "No breakpoint is hit before this step.";
  editor_.seek(*hit);
  return "";
}

} // namespace pixelstep
