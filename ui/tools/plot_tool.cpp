#include "core/base/text.hpp"
#include "core/editor/job.hpp"
#include "ui/session.hpp"
#include "ui/tools/catalog.hpp"
#include "ui/tools/chart.hpp"
#include "ui/widgets/controls.hpp"

namespace pixelstep::ui {
namespace {

/// A column of the table on show, against the step, over the scrubber.
class PlotTool final : public Tool {
public:
  using Tool::Tool;

  void addCommands(Commands& commands) override {
    commands.push_back({.menu = "View",
                        .label = "Plot a column",
                        .keys = {ImGuiKey_P},
                        .run = [this] { session.showsPlot = !session.showsPlot; },
                        .checked = [this] { return session.showsPlot; },
                        .startsGroup = true});
  }

  void opened() override {
    key_.clear();
    stretches_.reset();
  }

  void update() override {
    const Editor& editor = session.editor;
    if (!session.showsPlot) {
      job_.cancel();
      subject_.reset();
      return;
    }
    const Subject subject{editor.runNumber(), editor.shownStage(), editor.horizon.value_or(never)};
    const bool isNew = std::exchange(subject_, subject) != subject;
    if (isNew) {
      series_.clear();
      current_.reset();
      job_.start([run = editor.stepper().sharedRun(), subject](const Progress& progress) {
        return seriesOf(*run, subject.stage, subject.upTo, progress);
      });
    }
    if (auto found = job_.take(std::chrono::milliseconds(isNew ? 8 : 0))) series_ = std::move(*found);
  }

  bool isWorking() const override { return job_.running(); }

  float heightIn(Dock dock, float room) const override {
    return dock == Dock::Timeline && session.showsPlot ? std::clamp(std::floor(room * 0.21F), px(96), px(170)) : 0;
  }

  void drawIn(Dock /*dock*/, Rect area) override {
    update(); // whatever was drawn before it in this frame may have gone to another stage
    const Rect bar{area.min + px(4, 0), {area.max.x, area.min.y + px(24)}};
    ImGui::SetCursorScreenPos({bar.max.x - px(24), bar.min.y});
    if (iconButton("Close the plot (P)", Icon::Cross, px(24))) session.showsPlot = false;
    if (series_.empty()) return drawEmpty(area);

    const Run& run = session.editor.stepper().run();
    const Run::Extent extent = run.extentOf(session.editor.shownStage());
    // In line with the scrubber, a small part of the run would be too narrow to read.
    const bool stretches = stretches_.value_or(extent.steps < run.steps() / 8);
    ImGui::SetCursorScreenPos({bar.max.x - px(50), bar.min.y});
    if (extent.steps < run.steps() && iconButton("Stretch this table across the plot", Icon::Fit, px(24),
                                                 stretches ? Emphasis::Selected : Emphasis::Quiet))
      stretches_ = !stretches;
    drawColumns({bar.min, bar.max - px(56, 0)});

    const Rect track = session.scrubberTrack;
    const Rect field{{track.min.x, bar.max.y + px(16)}, {track.max.x, area.max.y - px(16)}};
    drawChart({chosen(), field, stretches ? extent.stepsBefore : 0,
               stretches ? extent.stepsBefore + extent.steps : run.steps()},
              field);
  }

private:
  struct Subject {
    std::uint64_t run;
    std::size_t stage;
    Int upTo;
    bool operator==(const Subject&) const = default;
  };

  const Series& chosen() const {
    const auto named = std::ranges::find(series_, key_, [](const Series& series) { return series.column.key; });
    return named != series_.end() ? *named : series_[liveliest(series_)];
  }

  void drawEmpty(Rect area) const {
    std::string text =
        session.editor.horizon ? "Rows are plotted as they are finished." : "This table has no numbers to plot.";
    if (job_.running()) text = "Reading the table… " + std::to_string(job_.done()) + "%";
    drawText(area.center(), text, palette().muted, smallText, {0.5F, 0.5F});
    landmark("plot: " + text, area);
  }

  void drawColumns(Rect bar) {
    const Series* shown = &chosen();
    const auto widthOf = [&](const Series& series) { return sizeOf(series.column.heading, smallText).x + px(16); };
    float total = 0;
    for (const Series& series : series_) total += widthOf(series) + px(3);
    const float squeeze = std::min(1.0F, std::max(bar.size().x, 1.0F) / total);
    float x = bar.min.x;
    for (const Series& series : series_) {
      const float width = std::floor(widthOf(series) * squeeze);
      ImGui::SetCursorScreenPos({x, bar.min.y + px(1)});
      if (hotspot("plot " + series.column.key, {width, px(22)})) key_ = series.column.key;
      const ImU32 idle = ImGui::IsItemHovered() ? palette().controlHovered : palette().control;
      drawCard(lastItemRect(), &series == shown ? palette().primary : idle);
      drawText(lastItemRect().center(), shortened(series.column.heading, width, smallText),
               &series == shown ? palette().paper : palette().ink, smallText, {0.5F, 0.5F});
      x += width + px(3) * squeeze;
    }
  }

  /// The row that the run is in, if it is plotted.
  const TableEntry* currentRow() {
    const Stepper& stepper = session.editor.stepper();
    const std::optional<Int> row = subject_ && stepper.stage() == subject_->stage ? stepper.row() : std::nullopt;
    if (!row) return nullptr;
    if (!current_ || current_->first != *row) current_.emplace(*row, stepper.rows(stepper.stage(), *row, 1).at(0));
    return current_->second.firstStep <= chosen().buckets.back().lastStep ? &current_->second : nullptr;
  }

  void drawChart(const Chart& chart, Rect field) {
    Editor& editor = session.editor;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Rect reach{field.min - px(10, 14), field.max + px(10, 14)};
    const auto upright = [&](Int step, ImU32 color) {
      const float x = std::floor(chart.xOf(step));
      if (x >= field.min.x - 1 && x <= field.max.x)
        list.AddRectFilled({x, field.min.y - px(2)}, {x + px(1), reach.max.y + px(2)}, color);
    };
    ImGui::SetCursorScreenPos(reach.min);
    mouseArea("plot", reach.size());
    const Int pointed = chart.stepAt(ImGui::GetMousePos().x);
    if (ImGui::IsItemActive() && (pointed != editor.stepper().step() || editor.playing())) editor.seek(pointed);
    if (ImGui::IsItemHovered()) upright(pointed, palette().faint);
    tooltip("Step " + withThousands(pointed));

    chart.drawScale(session.notation());
    chart.drawRows(editor.stepper().step());
    upright(editor.stepper().step(), palette().now);
    const FlatColumn& column = chosen().column;
    const TableEntry* entry = currentRow();
    const Number* value = entry != nullptr ? numberIn(entry->row.cells.at(column.cell), column.part) : nullptr;
    if (value == nullptr) return;
    const ImVec2 at{std::floor(chart.xOf(entry->firstStep)) + 0.5F, chart.yOf(value->toDouble()) + 0.5F};
    list.AddCircleFilled(at, px(6), palette().paper);
    list.AddCircleFilled(at, px(4) + 0.5F, palette().now);

    const std::string text = column.heading + " = " + toText(*value, session.notation());
    const ImVec2 size = sizeOf(text, {Face::Bold, 14}) + px(10, 2);
    const float side = at.x + size.x + px(12) < field.max.x ? 1 : -1;
    const ImVec2 middle{at.x + side * (size.x / 2 + px(9)), at.y};
    drawCard({middle - size / 2, middle + size / 2}, palette().nowWash);
    drawText(middle, text, palette().nowText, {Face::Bold, 14}, {0.5F, 0.5F});
    landmark("plotted " + text, {at, at});
  }

  std::optional<Subject> subject_;
  std::vector<Series> series_;
  std::string key_; // of the column that the user chose
  std::optional<bool> stretches_;
  std::optional<std::pair<Int, TableEntry>> current_;
  Job<std::vector<Series>> job_;
};

const ToolRegistration<PlotTool> registration(55);

} // namespace
} // namespace pixelstep::ui
