#include "ui/dialogs/gallery.hpp"

#include "core/base/error.hpp"
#include "core/engine/run.hpp"
#include "core/io/document_file.hpp"
#include "ui/grid/figure_painter.hpp"
#include "ui/widgets/form.hpp"

#include <chrono>

namespace pixelstep::ui {
namespace {

double secondsNow() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// For an example whose only result is a matrix.
void drawMatrixIn(const Rect& rect, const Matrix& matrix) {
  const Rect inner = rect.grown(-px(14));
  const ImVec2 cell = inner.size() / static_cast<float>(matrix.size());
  for (std::size_t row = 0; row < matrix.size(); ++row)
    for (std::size_t column = 0; column < matrix.size(); ++column)
      drawText(inner.min + cell * ImVec2(static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F),
               toText(matrix[row, column], {.typographic = true}), palette().primary, {Face::Bold, 15}, {0.5F, 0.5F});
}

} // namespace

Gallery::Card::Card(const std::filesystem::path& file) : title(file.stem().string()) {
  Document document;
  try {
    document = openDocument(file);
  } catch (const InputError& error) {
    document.notes = error.what();
  }
  if (!document.title.empty()) title = document.title;
  notes = document.notes;
  theming = themingOf(document);
  scene = prepare(document);
  drawUpTo(scene, never, surface);

  // Items that give paths draw no pixel, so their input and their result stand in.
  const bool endsInPaths = !scene.stages.empty() && scene.stages.back().input->about().output == Output::Geometry;
  for (std::size_t i = 0; i < scene.stages.size(); ++i) {
    const Stage& stage = scene.stages[i];
    if (!stage.runnable || !stage.outcome.shape) continue;
    Figure& figure = figures.emplace_back(i, Figure()).second;
    stage.input->sketch(figure, scene.conventions);
    if (endsInPaths)
      figure.paths(*stage.outcome.shape->paths, stage.outcome.shape->closed, Tone::Result);
    else
      std::erase_if(figure.marks,
                    [&](const Mark& mark) { return mark.tone != Tone::Window || scene.stages.size() > 4; });
  }
}

void Gallery::Card::drawPicture(const Rect& rect) {
  if (scene.stages.size() == 1 && scene.stages[0].outcome.matrix && !scene.stages[0].outcome.shape)
    return drawMatrixIn(rect, *scene.stages[0].outcome.matrix);
  Camera camera{.screen = rect, .yUp = scene.conventions.yAxis == YAxis::Up};
  camera.fit(scene.canvas, px(8));
  ImGui::PushClipRect(rect.min, rect.max, true);
  image.draw(surface, camera.ofSamples(scene.samples), theming);
  const PaletteScope onCanvas(shownColor(scene.background, theming));
  for (const auto& [stage, figure] : figures)
    drawFigure(figure, spaceOf(camera, scene.stages[stage].input->about(), scene.conventions), nullptr, {});
  ImGui::PopClipRect();
}

bool Gallery::drawCardOf(const std::filesystem::path& file, float width, double deadline) {
  const bool clicked = hotspot("example " + file.stem().string(), {width, px(150)});
  if (!ImGui::IsItemVisible()) return false;
  const Rect box = lastItemRect();
  drawCard(box, palette().paper, palette().border);
  if (!cards_.contains(file) && secondsNow() > deadline) {
    loading_ = true;
    return clicked;
  }
  Card& card = cards_.try_emplace(file, file).first->second;
  const float foot = box.max.y - px(32);
  card.drawPicture({box.min + ImVec2(1, 1), {box.max.x - 1, foot}});
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled({box.min.x + 1, foot}, box.max - ImVec2(1, 1),
                     ImGui::IsItemHovered() ? palette().primaryWash : palette().panel, px(6),
                     ImDrawFlags_RoundCornersBottom);
  const TextStyle style{Face::Bold, sizeOf(card.title, {Face::Bold, 15}).x > width - px(12) ? 13.0F : 15.0F};
  drawText({box.center().x, foot + px(15)}, shortened(card.title, width - px(10), style), palette().ink, style,
           {0.5F, 0.5F});
  if (ImGui::IsItemHovered()) list.AddRect(box.min, box.max, palette().primary, px(7), px(2));
  tooltip(card.notes);
  return clicked;
}

std::optional<std::filesystem::path> Gallery::draw() {
  loading_ = false;
  if (!beginDialog("Examples", open_, px(1220, 860))) return std::nullopt;
  const ImVec2 below = ImGui::GetCursorPos();
  ImGui::SetCursorPos({ImGui::GetWindowWidth() - px(48), px(14)});
  if (iconButton("Close", Icon::Cross, px(30))) open_ = false;
  ImGui::SetCursorPos(below);

  const ExampleGroup* wanted = nullptr;
  beginPane("topics", {px(140), 0});
  for (const ExampleGroup& group : groups_)
    if (listRow("topic " + group.title, group.title, false)) wanted = &group;
  ImGui::EndChild();
  ImGui::SameLine(0, px(14));

  std::optional<std::filesystem::path> chosen;
  const double deadline = secondsNow() + 0.02;
  beginPane("cards");
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(10, 10));
  const float room = ImGui::GetContentRegionAvail().x - px(6);
  const auto across = std::max<std::size_t>(1, static_cast<std::size_t>(room / px(196)));
  for (const ExampleGroup& group : groups_) {
    paragraph(group.title, palette().ink, {Face::Bold, 17});
    if (&group == wanted) ImGui::SetScrollHereY(0);
    for (std::size_t i = 0; i < group.files.size(); ++i) {
      if (i % across != 0) ImGui::SameLine();
      const IdScope scope(group.title);
      if (i == 0 && &group == wanted && hasFocusRing()) focusNext();
      if (drawCardOf(group.files[i], Form::share(room, across), deadline)) chosen = group.files[i];
      if (group.files[i] == (last_.empty() ? groups_.front().files.front() : last_)) ImGui::SetItemDefaultFocus();
    }
    ImGui::Spacing();
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
  open_ = open_ && !chosen;
  last_ = chosen.value_or(last_);
  endDialog(open_);
  return chosen;
}

} // namespace pixelstep::ui
