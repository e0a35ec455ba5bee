#pragma once

#include "core/trace/explanation.hpp"
#include "core/trace/painter.hpp"
#include "core/trace/timeline.hpp"

#include <any>
#include <functional>
#include <limits>
#include <optional>
#include <tuple>

namespace pixelstep {

inline constexpr Int never = std::numeric_limits<Int>::max();

/// What somebody wants from one pass over a run. Anything left unset costs nothing.
struct Watch {
  Int stopAtStep = never;
  Explanation* explanation = nullptr; ///< filled in for that step
  Int firstRow = never;
  Int stopAtRow = never;
  std::function<void(Row row, Int firstStep)> onRow{};
  std::function<void(Pixel pixel, Int step)> onWrite{};
  /// Hears every step from `explainsFrom` on, and any that writes or rejects `pixel`. It may throw StopTracing.
  std::function<void(Int step, const Explanation&)> onStep{};
  Int explainsFrom = never;
  std::optional<Pixel> pixel{};
  bool terse = false;               ///< see Explanation
  const Mistake* mistake = nullptr; ///< made on purpose, once `mistakeAfter` steps have been taken
  Int mistakeAfter = 0;
  std::function<void(Int steps)> onProgress{}; ///< may throw, to cancel
  Timeline* recordInto = nullptr;
  bool draws = true;            ///< off for a pass that needs no picture; the surface is then never touched
  Int stopAtCheckpoint = never; ///< the first one after this many steps
};

/// Thrown through an algorithm to end a pass that has what it came for.
struct StopTracing {};

/// Turns an algorithm into a stepper. It counts steps, stores nothing for them, and explains only the one asked for.
class Tracer {
public:
  Tracer(Surface& surface, PixelBox bounds, Watch watch);

  // For algorithms.

  const PixelBox& bounds() const { return bounds_; }
  /// For algorithms that declare `readsCanvas`. One that only `blends` may get a stale or empty one.
  const Canvas& canvas() const { return surface_->canvas(); }

  /// Writes a pixel as part of the next step. One that is off the canvas is dropped.
  void plot(Pixel pixel, Color color) {
    if (!writable_.contains(pixel)) return;
    surface_->set(pixel, color);
    if (watchesPixels_) [[unlikely]]
      noteWrite(pixel, color);
  }

  /// Says that the next step considers these pixels and leaves them undrawn. Its explanation says why, with `because`.
  void reject(Pixel pixel) { reject(justPixel(pixel)); }
  void reject(const PixelBox& pixels) {
    if (watchesPixels_ && watch_.pixel && pixels.contains(*watch_.pixel)) [[unlikely]]
      explainNextStep();
  }

  /// Whether to make this mistake here, on purpose. See core/engine/mistakes.hpp.
  bool slips(const Mistake& mistake) const {
    return watch_.mistake == &mistake && counts_.steps >= watch_.mistakeAfter;
  }

  /// `count` pixels of the depth plane, all on the canvas, to read and write.
  Color* depthRow(Pixel first, Int count) {
    if (writable_.width > 0) [[likely]]
      return surface_->usedDepth().row(first, count);
    ignoredDepths_.assign(static_cast<std::size_t>(count), farDepth);
    return ignoredDepths_.data();
  }
  void clearDepth(const PixelBox& box) {
    if (writable_.width > 0) surface_->usedDepth().clear(box);
  }
  Color depthAt(Pixel pixel) const {
    return surface_->depth() != nullptr ? surface_->depth()->canvas()[pixel] : farDepth;
  }

  /// Ends a step. `explain(Explanation&)` is called only if somebody is looking at it.
  void step(const auto& explain) {
    if (++counts_.steps != nextPause_) [[likely]]
      return;
    if (Explanation* explanation = beginPause()) explain(*explanation);
    endPause();
  }

  /// Begins a table row; the steps that follow, at least one, belong to it. `describe()` gives the Row.
  void row(const auto& describe) {
    if (counts_.rows >= firstRow_) [[unlikely]]
      report(describe());
    beginRow();
  }

  /// One step for each pixel from `first` to `last`, all on the canvas, written in bulk where nobody is looking.
  /// `paint` is as for paintRow, where no colour rejects the pixel, and `explain` takes the Explanation and x.
  template <class Paint> void span(Int y, Int first, Int last, Paint paint, const auto& explain) {
    const bool singly = watchesPixels_ && (watch_.onWrite || watch_.pixel->y == y);
    for (Int x = first; x <= last;) {
      const Int count = singly ? 1 : std::min(last - x + 1, nextPause_ - counts_.steps);
      if (singly) [[unlikely]] {
        const std::optional<Color> color = colorAt(paint, x);
        color ? plot({x, y}, *color) : reject(Pixel{x, y});
      } else if (writable_.width > 0) {
        paintRow(surface_->row({x, y}, count), x, count, paint);
      }
      x += count;
      counts_.steps += count - 1;
      step([&](Explanation& e) { explain(e, x - 1); });
    }
  }

  /// A place to resume from. Name every local that has changed since the function began and is read later.
  /// To resume, the function is called again with all its output ignored until it gets here, and then these locals
  /// take their saved values. Each call in one algorithm needs its own Site, numbered in running order.
  template <int Site = 0, class... Locals> void checkpoint(Locals&... locals) {
    if (counts_.steps < nextLook_) [[likely]]
      return;
    if (resumingFrom_ != nullptr) {
      if (resumingFrom_->site != Site) return;
      std::tie(locals...) = std::any_cast<const std::tuple<Locals...>&>(resumingFrom_->locals);
      resume();
    } else if (const Timeline::Due due = look(); due != Timeline::Due::Nothing) {
      // Shared blocks would outlive the keyframes that the budget drops.
      if (due == Timeline::Due::Waypoint && (... || SharesBlocks<Locals>)) return;
      const Ledger& ledger = watch_.recordInto->ledger();
      keep(due, Site, std::tuple<Locals...>(locals...), (... + (sizeof(Locals) + keptBytes(locals, ledger))));
    }
  }

  /// True while heading for a later checkpoint than `site`, so that a long earlier phase can be left out.
  bool resumesAfter(int site) const { return resumingFrom_ != nullptr && resumingFrom_->site > site; }

  /// Set-up that is too dear to repeat at each seek, or that reads the canvas. One call to an item, before any
  /// checkpoint. Bind the result to a const reference.
  template <class Compute> const std::invoke_result_t<Compute>& cached(const Compute& compute) {
    using Result = std::invoke_result_t<Compute>;
    if (!cache_.has_value()) {
      const auto began = std::chrono::steady_clock::now();
      cache_ = std::make_shared<const Result>(compute());
      cacheWasDear_ = std::chrono::steady_clock::now() - began > Pacing().gap;
    }
    return *std::any_cast<const std::shared_ptr<const Result>&>(cache_);
  }

  // For the engine.

  const Counts& counts() const { return counts_; }
  /// Starts the pass at a keyframe, whose item is the first to be run. At a waypoint, the surface must be there
  /// already.
  void startAt(const Keyframe& keyframe);
  void beginItem(std::size_t item, std::any cache);
  /// Gives the item's cached set-up, if a keyframe needs it or a seek would feel its cost.
  std::any endItem();
  /// Takes a keyframe between items, wanted or not.
  void keepBoundary(std::size_t nextItem);

private:
  friend class Skimmer;

  void beginRow() {
    ++counts_.rows;
    counts_.stepsBeforeRow = counts_.steps;
  }
  template <class Paint> static std::optional<Color> colorAt(Paint& paint, Int x) {
    if constexpr (std::same_as<Paint, Color>)
      return paint;
    else
      return paint(x);
  }

  void noteWrite(Pixel pixel, Color color);
  void explainNextStep();
  Explanation* beginPause();
  void endPause();
  void schedulePause();
  void report(Row row) const;
  void resume();
  Timeline::Due look();
  void keep(Timeline::Due kind, int site, std::any locals, std::size_t bytes);

  // Copies of the watch's triggers, which are all switched off while resuming.
  Counts counts_;
  Int nextPause_ = never;
  Int firstRow_ = never;
  Int nextLook_ = 0;
  PixelBox writable_;
  bool watchesPixels_ = false;

  Surface* surface_;
  PixelBox bounds_;
  Watch watch_;
  const Keyframe* resumingFrom_ = nullptr;
  std::size_t item_ = 0;
  std::any cache_;
  bool keptInItem_ = false;
  bool cacheWasDear_ = false;
  std::vector<Color> ignoredDepths_;
  Explanation heard_;
  std::optional<Color> written_;
  bool touched_ = false; // whether the coming step concerns the watched pixel
};

} // namespace pixelstep
