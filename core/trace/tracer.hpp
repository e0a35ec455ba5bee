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
  std::function<void(Int steps)> onProgress{}; ///< may throw, to cancel
  Timeline* recordInto = nullptr;
  bool draws = true; ///< off for a pass that needs no picture; the surface is then never touched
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
    if (watch_.onWrite) [[unlikely]]
      watch_.onWrite(pixel, counts_.steps + 1);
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
    if (++counts_.steps != stopAtStep_) [[likely]]
      return;
    if (watch_.explanation != nullptr) explain(*watch_.explanation);
    throw StopTracing();
  }

  /// Begins a table row; the steps that follow, at least one, belong to it. `describe()` gives the Row.
  void row(const auto& describe) {
    if (counts_.rows >= firstRow_) [[unlikely]]
      report(describe());
    ++counts_.rows;
    counts_.stepsBeforeRow = counts_.steps;
  }

  /// One step for each pixel from `first` to `last`, all on the canvas, written in bulk where nobody is looking.
  /// `paint` is as for paintRow, and `explain` takes the Explanation and x.
  template <class Paint> void span(Int y, Int first, Int last, Paint paint, const auto& explain) {
    if (first > last) return;
    const Int count = std::min(last - first + 1, stopAtStep_ - counts_.steps);
    if (watch_.onWrite) [[unlikely]] {
      for (Int x = first; x < first + count; ++x) {
        if (const std::optional<Color> color = colorAt(paint, x)) plot({x, y}, *color);
        ++counts_.steps;
      }
    } else {
      if (writable_.width > 0) paintRow(surface_->row({first, y}, count), first, count, paint);
      counts_.steps += count;
    }
    --counts_.steps;
    step([&](Explanation& e) { explain(e, first + count - 1); });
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
    } else if (wantsKeyframe()) {
      const Ledger& ledger = watch_.recordInto->ledger();
      keep(Site, std::tuple<Locals...>(locals...), (... + (sizeof(Locals) + keptBytes(locals, ledger))));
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
  /// Starts the pass at a keyframe, whose item is the first to be run.
  void startAt(const Keyframe& keyframe);
  void beginItem(std::size_t item, std::any cache);
  /// Gives the item's cached set-up, if a keyframe needs it or a seek would feel its cost.
  std::any endItem();
  /// Takes a keyframe between items, wanted or not.
  void keepBoundary(std::size_t nextItem);

private:
  template <class Paint> static std::optional<Color> colorAt(Paint& paint, Int x) {
    if constexpr (std::same_as<Paint, Color>)
      return paint;
    else
      return paint(x);
  }

  void report(Row row) const;
  void resume();
  bool wantsKeyframe();
  void keep(int site, std::any locals, std::size_t bytes);

  // Copies of the watch's triggers, which are all switched off while resuming.
  Counts counts_;
  Int stopAtStep_ = never;
  Int firstRow_ = never;
  Int nextLook_ = 0;
  PixelBox writable_;

  Surface* surface_;
  PixelBox bounds_;
  Watch watch_;
  const Keyframe* resumingFrom_ = nullptr;
  std::size_t item_ = 0;
  std::any cache_;
  bool keptInItem_ = false;
  bool cacheWasDear_ = false;
  std::vector<Color> ignoredDepths_;
};

} // namespace pixelstep
