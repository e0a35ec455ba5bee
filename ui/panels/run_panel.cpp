#include "ui/panels/run_panel.hpp"

#include "core/study/breakpoints.hpp"
#include "ui/widgets/controls.hpp"

namespace pixelstep::ui {
namespace {

/// A click on it sets a breakpoint there, or takes it away.
void drawLineNumber(Editor& editor, int number, bool now, const Rect& area) {
  const Breakpoint here = breakpointOnLine(editor.scene(), editor.shownStage(), number);
  const std::vector<Breakpoint>& all = editor.document().breakpoints;
  const auto set = std::ranges::find_if(all, [&](const Breakpoint& other) { return samePlace(other, here); });
  const bool isSet = set != all.end();
  const bool isOn = isSet && set->enabled;
  ImGui::SetCursorScreenPos(area.min);
  const bool clicked = hotspot("gutter " + std::to_string(number), area.size());
  tooltip(isSet ? "Remove this breakpoint" : "Break on this line");
  if (isSet || ImGui::IsItemHovered())
    ImGui::GetWindowDrawList()->AddCircleFilled(area.center(), std::min(px(10), area.size().y / 2),
                                                faded(palette().danger, isOn ? 1 : 0.22F));
  drawText(area.center(), std::to_string(number), isOn ? palette().paper : (now ? palette().nowText : palette().faint),
           {isOn ? Face::Bold : Face::Regular, 13}, {0.5F, 0.5F});
  // While the run lags an edit, its items may not be the document's.
  if (clicked && !editor.recording())
    editor.edit([&](Document& document) { toggleBreakpoint(document.breakpoints, here); });
}

void drawCode(Editor& editor, const std::vector<std::string>& code, std::size_t lines, int current, float lineHeight) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const Rect box{corner, corner + ImVec2(ImGui::GetContentRegionAvail().x, lineHeight * static_cast<float>(lines))};
  const float gutter = px(26);
  TextStyle style{Face::Code, lineHeight < px(22) ? 17.0F : 19.0F};
  for (const std::string& line : code)
    while (style.size > 11 && sizeOf(line, style).x > box.size().x - gutter) --style.size;

  for (int number = 1; number <= std::ssize(code); ++number) {
    const float middle = box.min.y + lineHeight * (static_cast<float>(number) - 0.5F);
    const bool now = number == current;
    if (now) {
      const Rect row{{box.min.x - px(6), middle - lineHeight / 2}, {box.max.x + px(6), middle + lineHeight / 2}};
      ImGui::GetWindowDrawList()->AddRectFilled(row.min, row.max, palette().nowWash, px(5));
      landmark("line " + std::to_string(number), row);
    }
    drawLineNumber(
        editor, number, now,
        {{box.min.x - px(6), middle - lineHeight / 2}, {box.min.x + gutter - px(2), middle + lineHeight / 2}});
    drawText({box.min.x + gutter, middle}, code[static_cast<std::size_t>(number - 1)], palette().ink,
             {now ? Face::CodeBold : Face::Code, style.size}, {0, 0.5F});
  }
  ImGui::SetCursorScreenPos(box.min);
  ImGui::Dummy(box.size());
}

/// The stages of an item that has several, to see where the run is and to go to another.
void drawStageTabs(Editor& editor) {
  const Scene& scene = editor.scene();
  const std::size_t first = scene.firstStageOf(editor.selected());
  const std::size_t end = scene.firstStageOf(editor.selected() + 1);
  if (end - first < 2) return;
  const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x + px(8);
  const std::size_t shown = editor.shownStage();
  for (std::size_t i = first; i < end; ++i) {
    const About& about = scene.stages[i].part->about();
    const float width = sizeOf(about.title, smallText).x + px(14);
    if (i > first && ImGui::GetItemRectMax().x + px(3) + width < right) ImGui::SameLine(0, px(3));
    if (hotspot("stage " + std::string(about.name), {width, px(22)}))
      editor.seek(editor.stepper().run().extentOf(i).stepsBefore + 1);
    drawCard(lastItemRect(),
             i == shown ? palette().nowWash : (ImGui::IsItemHovered() ? palette().controlHovered : palette().control));
    drawText(lastItemRect().center(), about.title, i == shown ? palette().nowText : palette().ink, smallText,
             {0.5F, 0.5F});
    tooltip(about.summary);
  }
}

/// For more variables than fit as cards: two lines of "name value" in the same space.
void drawVariableChips(const std::vector<Variable>& variables, const std::vector<std::string>& texts, bool live,
                       const Rect& box) {
  float size = 15;
  const auto widthOf = [&](std::size_t i) {
    return sizeOf(variables[i].name, {Face::Regular, size}).x + sizeOf(texts[i], {Face::Bold, size}).x + px(14);
  };
  const auto layOut = [&](const auto& place) {
    ImVec2 at = box.min;
    for (std::size_t i = 0; i < variables.size(); ++i) {
      if (i > 0 && at.x + widthOf(i) > box.max.x + px(6)) at = {box.min.x, at.y + px(24)};
      place(i, Rect{at, at + ImVec2(widthOf(i), px(22))});
      at.x += widthOf(i) + px(3);
    }
    return at.y < box.max.y;
  };
  while (size > 10 && !layOut([](std::size_t, const Rect&) {})) --size;
  layOut([&](std::size_t i, const Rect& chip) {
    if (chip.min.y >= box.max.y) return;
    drawCard(chip, live && variables[i].changed ? palette().nowWash : palette().paper, palette().border);
    drawText({chip.min.x + px(5), chip.center().y}, variables[i].name, palette().muted, {Face::Regular, size},
             {0, 0.5F});
    drawText({chip.max.x - px(5), chip.center().y}, texts[i], live ? palette().ink : palette().faint,
             {Face::Bold, size}, {1, 0.5F});
  });
}

void drawVariables(const std::vector<Variable>& variables, bool live, Notation notation) {
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(46)});
  const Rect box = lastItemRect();
  const float gap = px(5);
  const float room = box.size().x - gap * static_cast<float>(variables.size() - 1);
  std::vector<std::string> texts;
  texts.reserve(variables.size());
  for (const Variable& variable : variables) texts.push_back(live ? variable.value.text(notation) : "–");

  TextStyle style{Face::Bold, 19};
  const auto natural = [&](std::size_t i) {
    return std::max(sizeOf(texts[i], style).x, sizeOf(variables[i].name, smallText).x) + px(10);
  };
  const auto total = [&](float least) {
    float sum = 0;
    for (std::size_t i = 0; i < texts.size(); ++i) sum += std::max(least, natural(i));
    return sum;
  };
  while (style.size > 15 && total(0) > room) --style.size;
  if (total(0) > room) return drawVariableChips(variables, texts, live, box);
  float least = room / static_cast<float>(variables.size());
  while (least > 0 && total(least) > room + 1) least -= 1;

  float x = box.min.x;
  for (std::size_t i = 0; i < variables.size(); ++i) {
    const float width = std::max(least, natural(i));
    const Rect card{{std::round(x), box.min.y}, {std::round(x + width), box.max.y}};
    drawCard(card, live && variables[i].changed ? palette().nowWash : palette().paper, palette().border);
    drawText({card.center().x, card.min.y + px(13)}, variables[i].name, palette().muted, smallText, {0.5F, 0.5F});
    drawText({card.center().x, card.max.y - px(15)}, texts[i], live ? palette().ink : palette().faint, style,
             {0.5F, 0.5F});

    x += width + gap;
  }
}

} // namespace

void RunPanel::reserveFor(const Explanation& explanation) {
  codeLines_ = std::max(codeLines_, explanation.code.size());
  if (explanation.variables.size() > variables_.size()) variables_ = explanation.variables;
  watchHeight_ = std::max(watchHeight_, watchHeightOf(explanation));
}

void RunPanel::lookAhead(const Session& session) {
  const std::pair showing(session.editor.runNumber(), session.editor.shownStage());
  if (std::exchange(shown_, showing) == showing) return;
  const Stepper& stepper = session.editor.stepper();
  const Run::Extent extent = stepper.run().extentOf(session.editor.shownStage());
  codeLines_ = 0;
  variables_.clear();
  watchHeight_ = 0;
  first_ = extent.steps > 0 ? stepper.explain(extent.stepsBefore + 1) : Explanation();
  reserveFor(first_);
  if (extent.steps > 1) reserveFor(stepper.explain(extent.stepsBefore + 1 + std::min<Int>(extent.steps / 2, 200)));
}

void RunPanel::draw(Session& session) {
  session.pointedRow.reset();
  drawStageTabs(session.editor);
  const Stage* stage = session.selectedStage();
  if (stage == nullptr) {
    sectionHeading("Algorithm");
    return paragraph("An item's pseudocode, variables and table appear here.", palette().muted);
  }
  lookAhead(session);
  const Stepper& stepper = session.editor.stepper();
  const bool live = stepper.step() > 0 && stepper.stage() == session.editor.shownStage();
  const Explanation& now = live ? stepper.explanation() : first_;
  reserveFor(now);
  const Listing listing = stage->part->listing(session.editor.scene().conventions);
  const std::size_t lines = std::max(codeLines_, listing.code.size());

  // Room is held only in mid-run, where steps follow one another.
  const bool midRun = live && stepper.step() < stepper.run().steps();
  const float needed = live ? watchHeightOf(now) : 0;
  const float watchHeight = midRun && needed > 0 ? watchHeight_ : needed;
  const bool showsVariables = !variables_.empty() && (midRun || !now.variables.empty());

  // On a short screen the code and the lists give way, so that the table keeps a few rows.
  const float spare =
      ImGui::GetContentRegionAvail().y - px(showsVariables ? 345 : 260) - (watchHeight > 0 ? watchHeight + px(38) : 0);
  const float lineHeight = std::clamp(std::floor(spare / static_cast<float>(lines)), px(18), px(26));
  const float shortfall = std::max(0.0F, lineHeight * static_cast<float>(lines) - spare);

  if (sectionHeading(stage->part->about().title))
    drawCode(session.editor, now.code.empty() ? listing.code : now.code, lines, live ? now.line : 0, lineHeight);
  if (showsVariables && sectionHeading("Variables")) {
    const bool has = live && !now.variables.empty();
    drawVariables(has ? now.variables : variables_, has, session.notation());
  }
  if (watchHeight > 0 && sectionHeading("Working")) {
    beginPane("watches",
              {0, std::max(watchHeight - shortfall, std::min(watchHeight, px(now.matrices.empty() ? 104.0F : 120.0F)))},
              ImGuiChildFlags_None, ImGuiWindowFlags_HorizontalScrollbar);
    drawWatches(now, session.notation());
    ImGui::EndChild();
  }
  if (!listing.columns.empty() && sectionHeading("Table")) table_.draw(session, listing.columns);
}

} // namespace pixelstep::ui
