#include "ui/compare/findings.hpp"

#include "core/base/format.hpp"
#include "core/base/text.hpp"
#include "ui/widgets/controls.hpp"

namespace pixelstep::ui {
namespace {

void drawFinding(Editor& editor, std::string_view what, bool same, const std::string& text,
                 std::optional<Int> first = {}) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const float width = ImGui::GetContentRegionAvail().x;
  const std::string label = first ? "First: step " + withThousands(*first) : "";
  const float linkWidth = sizeOf(label, smallText).x;
  if (first) {
    ImGui::SetCursorScreenPos({at.x + width - linkWidth, at.y});
    if (link(label + "##" + std::string(what))) editor.seek(*first);
    landmark("first " + std::string(what));
    ImGui::SetCursorScreenPos(at);
  }
  ImGui::Dummy({width - linkWidth, px(20)});
  const ImVec2 sign = at + px(10, 10);
  if (same) {
    ImGui::GetWindowDrawList()->AddCircleFilled(sign, px(8), palette().controlHovered);
    drawText(sign, "=", palette().ink, {Face::Bold, 14}, {0.5F, 0.5F});
  } else {
    drawUnequal(sign, px(8));
  }
  const TextStyle style = same ? bodyText : boldText;
  drawText(at + px(28, 10), shortened(text, width - linkWidth - px(34), style), palette().ink, style, {0, 0.5F});
  landmark(std::string(what) + ": " + text);
}

std::string differing(Int count, std::string_view what) {
  return formatted("{} {}{}", withThousands(count), what, count == 1 ? " differs" : "s differ");
}

} // namespace

void drawVerdict(const Sides& sides, const Contrast& contrast) {
  Editor& editor = sides.session.editor;
  const Int pixels = contrast.pixels.count();
  if (const std::optional<bool> same = contrast.sameResult)
    drawFinding(editor, "result", *same, *same ? "Both give the same result" : "The results differ");
  if (pixels > 0 || !contrast.sameResult.has_value())
    drawFinding(editor, "pixels", pixels == 0, pixels == 0 ? "Both draw the same picture" : differing(pixels, "pixel"),
                contrast.firstPixelStep);
  if (contrast.rowsCompared == 0) return;
  const bool same = contrast.rowsDiffering == 0;
  std::string text = same ? "The tables agree" : differing(contrast.rowsDiffering, "row");
  if (contrast.rowsCutShort) text += " in the first " + withThousands(mostRowsCompared);
  drawFinding(editor, "rows", same, text, contrast.firstRowStep);
  tooltip("Rows are compared in the columns that both tables have.");
}

void drawCosts(Sides& sides, bool brief) {
  const Document& document = sides.session.editor.document();
  const bool isPart = soleItemOf(*document.rival) && sides.session.editor.scene().stages.back().item > 0;
  if (!brief && !sectionHeading(isPart ? "Cost of this item" : "Cost")) return;
  const std::optional<Comparer::Costs>& costs = sides.comparer.costs();
  if (!brief && !costs && sides.comparer.working() && headingLinks("cost", {"Stop counting"}) == 0)
    sides.comparer.cancel();
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(74)});
  const Rect card{lastItemRect().min - px(6, 0), lastItemRect().max + px(6, 0)};
  drawCard(card, palette().paper, palette().border);
  const auto middleOf = [&](std::size_t side) { return card.min.y + px(side == 0 ? 36 : 59); };
  if (!costs)
    return drawText(card.center(),
                    sides.comparer.working() ? "Counting… " + withThousands(sides.comparer.stepsDone()) + " steps"
                                             : "Not counted",
                    palette().muted, bodyText, {0.5F, 0.5F});

  std::vector<std::pair<std::string_view, Int Cost::*>> measures{{"Steps", &Cost::steps},
                                                                 {"Writes", &Cost::writes},
                                                                 {"Tests", &Cost::tests},
                                                                 {"Deepest stack", &Cost::deepestStack}};
  const auto mostOf = [&](Int Cost::* measure) { return std::max((*costs)[0].*measure, (*costs)[1].*measure); };
  std::erase_if(measures,
                [&](const auto& measure) { return measure.second != &Cost::steps && mostOf(measure.second) == 0; });
  const float left = card.min.x + px(34);
  const float width = (card.max.x - left - px(4)) / static_cast<float>(measures.size());
  for (std::size_t side = 0; side < 2; ++side) drawSideTag(side, {card.min.x + px(5), middleOf(side)});
  float x = left;
  for (const auto& [name, measure] : measures) {
    drawText({x + px(2), card.min.y + px(13)}, sizeOf(name, headingText).x < width ? name : "Stack", palette().muted,
             headingText, {0, 0.5F});
    for (std::size_t side = 0; side < 2; ++side) {
      const Int value = costs->at(side).*measure;
      const float share = static_cast<float>(value) / static_cast<float>(std::max<Int>(1, mostOf(measure)));
      const ImVec2 at{x, middleOf(side)};
      ImGui::GetWindowDrawList()->AddRectFilled(at - px(0, 9), at + ImVec2((width - px(8)) * share, px(9)),
                                                faded(colorOfSide(side), 0.22F), px(3));
      const std::string text = withThousands(value);
      TextStyle style{value < mostOf(measure) ? Face::Bold : Face::Regular, 15};
      while (style.size > 9 && sizeOf(text, style).x > width - px(10)) --style.size;
      drawText(at + px(4, 0), text, palette().ink, style, {0, 0.5F});
      landmark(formatted("{} of {}: {}", name, side == 0 ? "A" : "B", text), card);
    }
    x += width;
  }
}

} // namespace pixelstep::ui
