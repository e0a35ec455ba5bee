#include "core/study/series.hpp"

#include "core/study/stage_replay.hpp"

#include <algorithm>
#include <cmath>

namespace pixelstep {
namespace {

void extend(Series& series, const Number& number, Int step, Int stretchStart) {
  const double value = number.toDouble();
  if (!std::isfinite(value)) return;
  if (series.buckets.empty() || number < series.low) series.low = number;
  if (series.buckets.empty() || number > series.high) series.high = number;
  if (series.buckets.empty() || series.buckets.back().firstStep < stretchStart)
    series.buckets.push_back({step, step, value, value, value, value});
  Series::Bucket& bucket = series.buckets.back();
  bucket = {bucket.firstStep, step, bucket.first, value, std::min(bucket.low, value), std::max(bucket.high, value)};
}

Int turnsOf(const Series& series) {
  Int turns = 0;
  double before = series.buckets.front().first;
  std::optional<bool> rising;
  for (const Series::Bucket& bucket : series.buckets) {
    for (const double value : {bucket.low, bucket.high}) {
      if (value != before && std::exchange(rising, value > before) != (value > before)) ++turns;
      before = value;
    }
  }
  return turns;
}

} // namespace

std::vector<Series> seriesOf(const Run& run, std::size_t stage, Int upTo, const Progress& progress) {
  const Scene& scene = run.scene();
  const Run::Extent extent = run.extentOf(stage);
  std::vector<Series> all;
  if (extent.rows == 0 || upTo <= extent.stepsBefore) return all;
  for (FlatColumn& column : flatColumns(scene.stages[stage].part->listing(scene.conventions).columns))
    all.push_back({std::move(column)});

  // A row is known to be complete only when the next begins.
  Row open;
  Int openedAt = 0;
  const Int stretch = (extent.steps + Series::mostBuckets - 1) / Series::mostBuckets;
  const auto close = [&](Int lastStep) {
    if (lastStep > upTo || openedAt == 0) return;
    const Int stretchStart = openedAt - (openedAt - extent.stepsBefore - 1) % stretch;
    for (Series& series : all)
      if (const Number* number = numberIn(open.cells.at(series.column.cell), series.column.part))
        extend(series, *number, openedAt, stretchStart);
  };
  const auto onRow = [&](Row row, Int firstStep) {
    close(firstStep - 1);
    open = std::move(row);
    openedAt = firstStep;
    if (firstStep > upTo) throw StopTracing();
  };
  const auto onProgress = [&](Int step) {
    if (progress) progress(std::max<Int>(0, 100 * (step - extent.stepsBefore) / extent.steps));
  };
  Surface surface;
  run.replay(keyframeBeforeStage(run, stage), surface,
             {.firstRow = extent.rowsBefore,
              .stopAtRow = extent.rowsBefore + extent.rows,
              .onRow = onRow,
              .onProgress = onProgress,
              .draws = scene.readsCanvas()});
  close(extent.stepsBefore + extent.steps);
  std::erase_if(all, [](const Series& series) { return series.buckets.empty(); });
  return all;
}

std::size_t liveliest(const std::vector<Series>& series) {
  const auto interest = [](const Series& one) {
    return std::tuple(one.column.key == "p", turnsOf(one), one.column.cell > 0); // the first only counts the rows
  };
  return static_cast<std::size_t>(std::ranges::max_element(series, {}, interest) - series.begin());
}

} // namespace pixelstep
